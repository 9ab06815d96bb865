import pytest

from tests.kit import bystander, defense, offense, offense_ally, play

FLARE = {"hand": ["flare-parasite"], "does": ["flare-parasite"]}


@pytest.mark.parametrize(("side", "totals"), [("offense", (16, 10)), ("defense", (14, 12))])
def test_joins_either_side_uninvited(side, totals):
    green = bystander("parasite", ships=2, does=[f"power:{side}"])
    assert play(red=offense(), blue=defense(), green=green).totals == totals


def test_zapped_it_stays_out():
    scene = play(
        red=offense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        blue=defense(),
        green=bystander("parasite", does=["power:defense"]),
    )
    assert scene.totals == (14, 10)


def test_super_sends_any_number_of_ships():
    scene = play(red=offense(), blue=defense(), green=offense_ally("parasite", ships=9, **FLARE))
    assert scene.ships("green", "blue-1") == 9


def test_wild_settles_one_ship_when_a_power_is_lost():
    scene = play(
        red=offense(),
        blue=defense("mite", colonies={"blue-2": 0, "blue-3": 0}),
        green=bystander(**FLARE),
        answers={"ask.colony-where": [["blue-4"]]},
    )
    assert (scene.ships("green", "blue-4"), scene.score("green")) == (1, 1)
