import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.public.terms import Phase
from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, bystander, defense, offense, play

DECK = piles.deck("destiny")
DESTINY = ["destiny-green", "destiny-red", "destiny-blue"]


def test_it_picks_one_of_three_and_puts_the_others_back():
    scene = play(
        red=offense("coordinator", does=["power", "destiny-blue", "destiny-red", "bottom", "top"]),
        blue=defense(),
        green=bystander(),
        destiny=DESTINY,
    )
    assert scene.game.state.encounter.defense == 1
    assert (scene.pile(DECK)[0], scene.pile(DECK)[-1]) == ("destiny-red", "destiny-green")


def test_a_short_deck_is_shuffled_first():
    scene = Scene(red=offense("coordinator", does=["power"]), blue=defense())
    for card in scene.game.pile(DECK)[2:]:
        scene.game.put(card, piles.discards("destiny"), EVERYONE)
    assert sum(option.limit for option in scene.until("coordinator.which").options) == 3


def test_only_once_an_encounter():
    scene = play(
        red=offense("coordinator", does=["power", "destiny-red", "destiny-blue", "top", "bottom"]),
        blue=defense(),
        green=bystander(),
        destiny=DESTINY,
    )
    assert [each.window for each in scene.asked].count("BeforeDestiny") == 1


def test_zapped_it_draws_the_top_card():
    scene = play(red=offense("coordinator", does=["power"]), blue=defense(**ZAP))
    assert (scene.logged("coordinator.sees"), scene.totals) == ([], (14, 10))


def test_wild_draws_again():
    scene = play(
        red=offense(**playing("flare-coordinator")),
        blue=defense(),
        green=bystander(),
        destiny=["destiny-green", "destiny-blue"],
    )
    assert scene.game.state.encounter.defense == 1


@pytest.mark.parametrize("alien", [None, "machine"])
def test_super_changes_the_roles_and_ends_the_turn(alien):
    scene = play(
        red=offense(alien, hand=["attack-04"]),
        blue=defense("coordinator", card="attack-20", **playing("flare-coordinator")),
    )
    assert (scene.score("blue"), scene.warp("red")) == (1, 4)
    scene.run(Phase.START_TURN)
    assert (scene.game.state.turn.seat, scene.game.state.encounters, scene.game.state.marks) == (
        1,
        1,
        [],
    )


def test_not_even_a_flare_prolongs_the_turn():
    scene = play(
        red=offense(hand=["attack-04", "flare-machine"]),
        blue=defense("coordinator", **playing("flare-coordinator")),
    )
    scene.director.unused["red"].append("flare-machine")
    scene.run(Phase.START_TURN)
    assert (scene.unused("red"), scene.game.state.encounters) == (["flare-machine"], 1)
