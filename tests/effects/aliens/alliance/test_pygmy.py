import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.settings import Settings
from tests.kit import bystander, defense, defense_ally, offense, offense_ally, play


@pytest.mark.parametrize(("variants", "planets"), [((), 10), (("four-planets",), 8)])
def test_it_has_twice_the_planets_with_two_ships_on_each(variants, planets):
    game = Game.new(
        rulebook(), Settings(players=3, aliens=("pygmy", "virus", "clone"), variants=variants), 1
    )
    assert [game.count(0, planet) for planet in game.system(0)] == [2] * planets


@pytest.mark.parametrize(
    ("colonies", "score"), [({}, 0), ({"blue-7": 1}, 1), ({"blue-7": 1, "blue-8": 1}, 1)]
)
def test_colonies_there_count_half(colonies, score):
    scene = play(red=offense(colonies=colonies), blue=defense("pygmy", ships=2))
    assert scene.score("red") == score


def test_four_ships_fit_in_timing_order_and_the_rest_go_home():
    scene = play(
        red=offense(ships=2),
        blue=defense("pygmy", ships=1),
        green=offense_ally(ships=3),
        yellow=offense_ally(),
    )
    assert [scene.ships(each, "blue-1") for each in ("red", "green", "yellow")] == [2, 1, 0]
    assert scene.warp("green") == scene.warp("yellow") == 0


def test_nobody_lands_on_a_planet_that_was_full():
    scene = play(red=offense(), blue=defense("pygmy", ships=4))
    assert (scene.outcome, scene.warp("blue"), scene.ships("red", "blue-1")) == ("offense", 4, 0)


def test_the_power_is_never_lost():
    scene = play(red=offense(), blue=defense("pygmy", ships=2, warp=18))
    assert scene.view("red").players[1].powers[0].working
    assert scene.score("red") == 0


def test_super_halves_the_attack_and_cannot_be_zapped():
    scene = play(
        red=offense(card="attack-15", hand=["cosmic-zap"]),
        blue=defense("pygmy", ships=2, hand=["flare-pygmy"], does=["flare-pygmy"]),
    )
    assert scene.totals == (11, 8)
    assert not scene.offered("red")


def test_wild_halves_rewards():
    scene = play(
        red=offense(card="attack-04", hand=["flare-pygmy"], does=["flare-pygmy"]),
        blue=defense(),
        green=defense_ally(ships=3),
    )
    assert len(scene.hand("green")) == 1


def test_a_card_that_compares_colonies_counts_them_whole():
    scene = play(
        red=offense(),
        blue=defense("pygmy", ships=2),
        green=bystander(colonies={"red-1": 1, "red-2": 1}),
        yellow=bystander(colonies={"blue-2": 1, "blue-3": 1, "blue-4": 1}),
        destiny=["destiny-most-colonies"],
    )
    assert scene.logged("log.defense") == [{"who": 3}]


def test_a_planet_that_joins_its_system_sheds_the_ships_beyond_four():
    scene = play(
        red=offense(
            hand=["flare-leviathan"],
            does=["flare-leviathan", "red-3", "blue-4"],
            colonies={"red-3": 3},
        ),
        blue=defense("pygmy", ships=2),
        green=bystander(colonies={"red-3": 3}),
    )
    assert (scene.ships("red", "red-3"), scene.ships("green", "red-3")) == (3, 1)
