import pytest

from cosmic_tui.engine.actions import powers
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.pauses import with_defaults
from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, defense, offense, offense_ally, play

NEST = piles.aboard("roach")


@pytest.mark.parametrize(("variants", "count"), [([], 20), (["four-planets"], 16)])
def test_setup(variants, count):
    assert (
        Scene(red=offense("roach"), blue=defense(), variants=variants).ships("red", NEST) == count
    )


def test_the_defense_breeds_even_on_a_lost_planet():
    scene = play(
        red=offense(card="attack-04"),
        blue=defense(
            "roach", colonies={"blue-2": 0}, does=["power", "4", "blue-1,blue-1,blue-1,blue-2"]
        ),
    )
    assert (scene.totals, scene.homes("blue"), scene.ships("blue", NEST)) == ((8, 13), 5, 16)


def test_lost_roaches_return_to_the_sheet_and_earn_compensation():
    scene = play(
        red=offense(hand=["attack-01"] * 7),
        blue=defense("roach", card="negotiate", does=["power", "2", "blue-1,blue-1"]),
    )
    assert (scene.warp("blue"), scene.ships("blue", NEST), len(scene.hand("blue"))) == (4, 20, 6)


def test_in_regroup_it_breeds_abroad_even_without_homes():
    colonies = {"blue-2": 1, "red-1": 0, "red-2": 0, "red-3": 0}
    scene = play(
        red=offense("roach", colonies=colonies, does=["power"]), blue=defense(), start="regroup"
    )
    assert scene.ships("red", NEST) == 16


def test_zapped_it_breeds_none():
    assert play(red=offense(**ZAP), blue=defense("roach", does=["power"])).totals == (14, 10)


def test_the_power_cannot_be_taken():
    scene = Scene(red=offense("virus"), blue=defense("roach"))
    with_defaults(powers.swap_powers(Context(scene.game, 0), 0, 1))
    assert scene.aliens("blue") == ["roach"]


def test_wild_fills_the_new_colony_from_the_warp():
    scene = play(
        red=offense(), blue=defense(), green=offense_ally(ships=1, warp=5, **playing("flare-roach"))
    )
    assert (scene.ships("green", "blue-1"), scene.warp("green")) == (5, 1)


def test_super_breeds_on_gaining_a_colony():
    scene = play(
        red=offense("roach", **playing("flare-roach", "2", "blue-1,red-1")), blue=defense()
    )
    assert (scene.ships("red", "blue-1"), scene.ships("red", NEST)) == (5, 18)
