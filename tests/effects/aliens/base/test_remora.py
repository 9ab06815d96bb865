import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.phases.setup import empty_board
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from tests.kit import bystander, defense, defense_ally, offense, offense_ally, play


def test_retrieves_one_ship_when_another_does():
    green = bystander("remora", warp=3, does=["power"])
    assert (
        play(red=offense(warp=1), blue=defense(), green=green, start="regroup").warp("green") == 2
    )


@pytest.mark.parametrize("earlier", [0, 1])
def test_retrieves_only_ships_that_were_lost_before_this_encounter(earlier):
    scene = play(
        red=offense("remora", card="attack-04", warp=earlier, does=["retrieve", "retrieve"]),
        blue=defense(),
        green=defense_ally(ships=1, warp=1),
        yellow=defense_ally(ships=1, warp=1),
        unused=True,
    )
    assert (scene.warp("red"), len(scene.logged("log.uses-power"))) == (4, earlier)


def test_an_old_ship_can_follow_once_the_new_ones_are_out_again():
    scene = play(
        red=offense(card="attack-04", hand=["plague"], does=["plague:green"]),
        blue=defense(),
        green=defense_ally("remora", ships=3, warp=1, does=["retrieve"]),
        yellow=defense_ally(ships=1, warp=1),
        start="regroup",
    )
    assert scene.warp("green") == 0


def test_draws_one_card_however_many_another_draws():
    red = offense("remora", card="attack-04", does=["power"])
    assert len(play(red=red, blue=defense(), green=defense_ally()).hand("red")) == 1


def test_starting_hands_give_nothing():
    game = Game(rulebook(), empty_board(Settings(players=2, aliens=("remora", "virus")), 1))
    game.halt_at = Phase.START_TURN
    game.go_on()
    assert (game.decisions, len(game.pile(piles.hand(0)))) == ([], 8)


def test_zapped_it_draws_nothing():
    scene = play(
        red=offense("remora", card="attack-04", does=["power"]),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        green=defense_ally(),
    )
    assert scene.hand("red") == []


def test_wild_draws_after_another_flare():
    scene = play(
        red=offense("human", hand=["flare-human"], does=["flare-human"]),
        blue=defense(hand=["flare-remora"], does=["flare-remora"]),
        deck=["morph"],
    )
    assert scene.hand("blue") == ["flare-remora", "morph"]


def clinging():
    return bystander("remora", warp=1, hand=["flare-remora"], does=["flare-remora"])


def test_super_takes_a_card_or_a_ship_for_each_new_colony():
    scene = play(red=offense(), blue=defense(), green=offense_ally(), yellow=clinging())
    assert (scene.warp("yellow"), len(scene.hand("yellow"))) == (0, 2)


def test_super_counts_both_colonies_of_a_deal():
    scene = play(
        red=offense(card="negotiate"), blue=defense(card="negotiate"), green=clinging(), deal=True
    )
    assert (scene.warp("green"), len(scene.hand("green"))) == (0, 2)


def test_super_counts_winners_who_land_on_different_planets():
    scene = play(
        red=offense(does=["blue-4"]),
        blue=defense("remora", hand=["flare-remora"], does=["flare-remora", "card", "card"]),
        green=offense_ally("filth"),
        deck=["morph"] * 3,
        unused=True,
    )
    assert scene.hand("blue") == ["flare-remora", "morph", "morph"]
