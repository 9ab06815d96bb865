import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import defense, defense_ally, offense, offense_ally, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def warps(scene):
    return [scene.warp(each) for each in scene.colours]


def test_an_offense_that_agrees_goes_home_and_its_turn_is_over():
    scene = play(
        red=offense("machine", does=["agree", "power"]),
        blue=defense("skeptic", does=["power"]),
        green=offense_ally(),
        unused=True,
    )
    assert (warps(scene), scene.score("red"), scene.hand("red")) == ([0, 0, 0], 0, ["attack-10"])
    assert scene.run(Phase.START_TURN).game.state.turn.seat == 1
    assert scene.game.state.marks == []


def test_a_defense_that_agrees_shares_the_planet():
    scene = play(
        red=offense("skeptic", does=["power"]),
        blue=defense(does=["agree"]),
        green=offense_ally(),
        yellow=defense_ally(),
    )
    assert [scene.ships(each, "blue-1") for each in scene.colours] == [4, 4, 4, 0]
    assert (warps(scene), scene.hand("yellow"), scene.game.state.turn.successful) == (
        [0] * 4,
        [],
        True,
    )


def doubted(red="attack-10", blue="attack-06", alien=None, hand=(), does=()):
    return play(
        red=offense("skeptic", ships=3, card=red, hand=list(hand), does=["power", *does]),
        blue=defense(alien, ships=2, card=blue, does=["doubt"]),
    )


@pytest.mark.parametrize(
    ("red", "blue", "lost"),
    [
        ("attack-10", "attack-06", [0, 4]),
        ("attack-01", "attack-06", [6, 0]),
        ("negotiate", "negotiate", [6, 6]),
        ("morph", "morph", [6, 4]),
    ],
)
def test_after_a_double_doubt_losses_double(red, blue, lost):
    assert warps(doubted(red, blue)) == lost


def test_compensation_doubles_too():
    assert len(doubted(blue="negotiate", hand=["attack-04"] * 5).hand("blue")) == 4


def test_void_eradicates_the_further_ships():
    assert doubted("attack-01", alien="void").removed("red") == 6


def test_as_an_ally_it_risks_its_own_ships_alone():
    scene = play(
        red=offense(card="attack-30", does=["doubt"]),
        blue=defense(),
        green=defense_ally("skeptic", ships=2, does=["power"]),
    )
    assert warps(scene) == [0, 4, 4]


def test_zapped_it_doubles_nothing():
    assert warps(play(red=offense("skeptic", does=["power"]), blue=defense(**ZAP))) == [0, 4]


@pytest.mark.parametrize(
    ("red", "blue", "stake", "lost"),
    [
        ("attack-10", "attack-06", 7, [0, 9]),
        ("attack-01", "attack-06", 20, [20, 0]),
        ("negotiate", "negotiate", 1, [4, 4]),
    ],
)
def test_super_stakes_any_number_instead(red, blue, stake, lost):
    assert (
        warps(doubted(red, blue, hand=["flare-skeptic"], does=["flare-skeptic", str(stake)]))
        == lost
    )


def test_wild_answers_last():
    scene = play(
        red=offense(),
        blue=defense(),
        green=offense_ally(hand=["flare-skeptic"], does=["flare-skeptic"]),
        yellow=defense_ally(),
    )
    assert [each["who"] for each in scene.logged("log.commit")] == [3, 2]


def test_the_further_ships_were_not_in_the_encounter_and_so_cannot_crash_land():
    scene = play(
        red=offense("spiff", card="attack-01", does=["doubt", "power", "power"]),
        blue=defense("skeptic", card="attack-30", does=["power"]),
        unused=True,
    )
    assert (scene.ships("red", "blue-1"), scene.warp("red"), scene.unused("red")) == (
        1,
        7,
        ["power"],
    )
