import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Power
from tests.kit import Scene, bystander, defense, defense_ally, offense, play

FLARE = {"hand": ["flare-reincarnator"], "does": ["flare-reincarnator"]}


def with_unused(*aliens, **written):
    scene = Scene(**written)
    scene.clear(piles.UNUSED_FLARES)
    scene.add(piles.UNUSED_FLARES, *(f"flare-{alien}" for alien in aliens), seen_by=0)
    return scene


@pytest.mark.parametrize(
    "written",
    [
        {"red": offense(), "blue": defense("reincarnator")},
        {
            "red": offense(card="attack-40"),
            "green": defense(),
            "blue": defense_ally("reincarnator"),
        },
        {"red": offense(card="negotiate"), "blue": defense("reincarnator", card="negotiate")},
    ],
)
def test_reincarnates_after_a_loss_or_a_failed_deal(written):
    assert with_unused("virus", **written).run().aliens("blue") == ["reincarnator", "virus"]


def test_nobody_can_hold_the_flare_of_an_alien_that_it_becomes():
    scene = with_unused(
        "virus", red=offense(), blue=defense("reincarnator", hand=["flare-void"])
    ).run()
    assert scene.aliens("blue") == ["reincarnator", "virus"]
    assert "flare-virus" in scene.pile(piles.BOX)


def test_a_win_changes_nothing():
    assert play(red=offense("reincarnator"), blue=defense()).aliens("red") == ["reincarnator"]


def test_never_becomes_an_alien_with_a_setup_or_one_that_is_barred():
    scene = with_unused("miser", "sadist", red=offense("zombie"), blue=defense("reincarnator"))
    assert scene.run().aliens("blue") == ["reincarnator"]


def test_the_old_alien_works_on_the_loss_and_is_then_discarded():
    scene = with_unused("virus", red=offense(), blue=defense("reincarnator"))
    scene.game.state.powers.append(Power("zombie", 1, granted_by="reincarnator"))
    scene.game.index_cards()
    assert (scene.run().warp("blue"), scene.aliens("blue")) == (0, ["reincarnator", "virus"])


def test_zapped_it_stays():
    red = offense(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=red, blue=defense("reincarnator")).aliens("blue") == ["reincarnator"]


def test_a_borrower_who_loses_forfeits_their_own_alien():
    lender = bystander(
        "reincarnator", hand=["flare-philanthropist"], does=["flare-philanthropist:blue"]
    )
    scene = with_unused("virus", red=offense(), blue=defense("mite"), green=lender, start="regroup")
    assert scene.run().aliens("blue") == ["virus"]
    assert scene.aliens("green") == ["reincarnator"]


def test_a_swapped_sheet_goes_home_with_its_new_alien():
    scene = with_unused(
        "virus", red=offense("reincarnator"), blue=defense("mite"), hazards=["psychic-switcheroo"]
    ).run()
    assert (scene.aliens("red"), scene.aliens("blue")) == (["reincarnator", "virus"], ["mite"])


def test_super_declines_to_reincarnate():
    scene = play(red=offense(), blue=defense("reincarnator", **FLARE))
    assert scene.aliens("blue") == ["reincarnator"]


def test_wild_changes_the_alien_only_after_zombie_has_saved_its_ships():
    scene = with_unused("virus", red=offense(**FLARE), blue=defense("zombie")).run()
    assert (scene.warp("blue"), scene.aliens("blue")) == (0, ["virus"])
    assert scene.hand("blue") == ["flare-reincarnator"]


def test_wild_cannot_be_given_to_the_reincarnator():
    scene = play(red=offense(hand=["flare-reincarnator"]), blue=defense("reincarnator"))
    assert not scene.offered("red")


def test_a_zap_on_the_super_stops_the_power_too():
    scene = Scene(
        red=offense(hand=["cosmic-zap"]), blue=defense("reincarnator", hand=["flare-reincarnator"])
    )
    scene.answer(scene.until("SuperChance"), "flare-reincarnator")
    zapping = scene.until("Announced")
    scene.answer(zapping, zapping.options[-1].id)
    assert scene.run().aliens("blue") == ["reincarnator"]
