import pytest

from cosmic_tui.engine.model import piles
from tests.kit import Scene, bystander, defense, offense, play

WALLS = piles.beside("blue-1", "citadel")


def fortified(red=None, blue=None, does=("citadel",), hand=()):
    green = bystander("citadel", does=list(does), hand=list(hand))
    scene = Scene(red=red or offense(), blue=blue or defense(), green=green)
    scene.add(WALLS, "attack-04", "attack-08")
    return scene.run()


def test_builds_one_citadel_at_any_planet_and_cannot_be_zapped_for_it():
    does = ["build", "attack-08", "red-3", "build"]
    scene = play(
        red=offense(hand=["cosmic-zap"]),
        blue=defense(),
        green=bystander("citadel", hand=["attack-08", "attack-04"], does=does),
        unused=True,
    )
    assert scene.pile(piles.beside("red-3", "citadel")) == ["attack-08"]
    assert (scene.unused("green"), scene.offered("red")) == (["build"], set())


def test_all_citadels_add_and_stay_after_a_win():
    scene = fortified()
    assert (scene.totals, len(scene.pile(WALLS))) == ((14, 22), 2)


def test_they_are_discarded_when_the_defense_loses():
    scene = fortified(red=offense(card="attack-40"))
    assert (scene.pile(WALLS), "attack-08" in scene.discards) == ([], True)


def test_they_stay_if_they_were_not_activated():
    scene = fortified(does=[])
    assert (scene.outcome, len(scene.pile(WALLS))) == ("offense", 2)


def test_they_stay_after_a_failed_deal():
    scene = fortified(red=offense(card="negotiate"), blue=defense(card="negotiate"))
    assert (scene.outcome, len(scene.pile(WALLS))) == ("no-deal", 2)


def test_zapped():
    scene = fortified(red=offense(hand=["cosmic-zap"], does=["cosmic-zap"]))
    assert (scene.totals, len(scene.pile(WALLS))) == ((14, 10), 2)


def test_super_subtracts_and_a_loss_still_discards_them():
    scene = fortified(hand=["flare-citadel"], does=["citadel", "flare-citadel"])
    assert (scene.totals, scene.pile(WALLS)) == ((14, -2), [])


@pytest.mark.parametrize("player", ["red", "blue"])
def test_wild_adds_five_to_the_defense(player):
    seats = {"red": offense(), "blue": defense()}
    seats[player].hand = seats[player].does = ["flare-citadel"]
    assert play(**seats).totals == (14, 15)


def test_they_are_discarded_when_the_alien_leaves_the_game():
    red = offense(card="attack-40", hand=["flare-reincarnator"], does=["flare-reincarnator"])
    scene = Scene(red=red, blue=defense("citadel"))
    scene.add(WALLS, "attack-04")
    assert (scene.run().pile(WALLS), "attack-04" in scene.discards) == ([], True)


def test_they_stay_but_do_nothing_while_the_power_is_lost():
    scene = Scene(red=offense(), blue=defense("citadel", warp=15))
    scene.add(WALLS, "attack-04")
    assert (scene.run().pile(WALLS), scene.offered("blue")) == (["attack-04"], set())


def test_builds_with_an_attack_from_a_sheet():
    scene = Scene(
        red=offense("miser", card=None, sheet=["attack-40", "attack-20"]),
        blue=defense("citadel"),
        answers={"citadel.which": [["attack-20@miser"]], "citadel.where": [["red-2"]]},
    )
    scene.power("citadel").holder = scene.seat("red")
    scene.answer(scene.until("DestinyDone", "red"), "citadel/build")
    assert scene.run().pile(piles.beside("red-2", "citadel")) == ["attack-20"]
