import pytest

from cosmic_tui.engine.model.state import Power
from tests.kit import Scene, bystander, defense, defense_ally, offense, play

ZAPS = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}

ROOTED = {"blue-2": 1}


def plant(does=(), **more):
    return offense("plant", does=["power", *does], **{"colonies": ROOTED, **more})


def test_it_steals_a_power_for_the_encounter():
    scene = play(red=plant(), blue=defense("virus"))
    assert (scene.totals, scene.aliens("red"), scene.aliens("blue")) == (
        (40, 10),
        ["plant"],
        ["virus"],
    )


def test_it_needs_a_colony_and_a_power_that_can_be_taken():
    assert not play(red=offense("plant"), blue=defense("virus")).offered("red")
    for blue in (
        defense("symbiote"),
        defense("virus", colonies={"blue-3": 0, "blue-4": 0, "blue-5": 0}),
    ):
        assert not play(red=offense("plant", colonies=ROOTED), blue=blue).offered("red")


def test_zapped():
    assert play(red=plant(), blue=defense("virus", **ZAPS)).totals == (14, 24)


def test_tokens_come_with_the_power():
    scene = play(red=plant(["fury/spend", "2", "add"]), blue=defense("fury", tokens=2))
    assert scene.totals == (20, 10)


def test_the_victim_plays_their_own_flare_as_a_wild():
    scene = play(
        red=plant(), blue=defense("merchant", hand=["flare-merchant"], does=["flare-merchant"])
    )
    assert scene.totals == (14, 11)


def test_it_takes_the_present_incarnation():
    scene = Scene(red=plant(), blue=defense("reincarnator"))
    scene.game.state.powers.append(Power("virus", 1, granted_by="reincarnator"))
    scene.game.index_cards()
    assert scene.run().totals == (40, 10)


def test_stacks_stay_after_fungus_goes_back():
    scene = play(red=plant(), blue=defense("fungus"))
    assert (scene.game.captured(1), scene.aliens("blue")) == (4, ["fungus"])


def test_losing_its_own_power_returns_the_stolen_one_at_once():
    homes = {"red-1": 0, "red-2": 0, "red-3": 1}
    scene = Scene(
        red=plant(colonies=ROOTED | homes),
        blue=defense("virus", hand=["flare-filth"]),
    )
    scene.answer(scene.until("BeforeCards", "blue"), "flare-filth")
    scene.answer(scene.until("filth.which-planet"), "red-3")
    assert scene.run().totals == (14, 24)


def test_a_swap_of_powers_after_a_graft_leaves_nobody_without():
    scene = play(
        red=plant(),
        blue=defense("virus"),
        green=bystander(hand=["flare-sorcerer"], does=["flare-sorcerer"]),
    )
    assert (scene.aliens("red"), scene.aliens("blue")) == (["virus"], ["plant"])


def test_wild_takes_an_allys_power_instead_of_ones_own():
    scene = play(
        red=offense("warpish", warp=5, hand=["flare-plant"], does=["flare-plant"]),
        blue=defense(),
        green=defense_ally("virus", ships=1),
    )
    assert (scene.totals, scene.aliens("red"), scene.aliens("green")) == (
        (40, 11),
        ["warpish"],
        ["virus"],
    )


@pytest.mark.parametrize(("colony", "winners"), [("red-5", ["green"]), ("blue-5", ["red"])])
def test_super_takes_over_a_win(colony, winners):
    scene = play(
        red=offense(colonies={f"green-{n}": 1 for n in range(1, 5)}),
        blue=defense(),
        green=bystander("plant", colonies={colony: 1}, hand=["flare-plant"], does=["flare-plant"]),
        unused=True,
    )
    assert scene.winners == winners
