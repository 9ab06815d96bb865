import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.phases.setup import empty_board
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, defense_ally, offense, play


def test_rewards_bring_more_of_both():
    scene = play(
        red=offense(),
        blue=defense(card="attack-40"),
        green=defense_ally("glutton", ships=2, warp=4),
        answers={"ask.rewards": [["ship", "cosmic"]]},
    )
    assert (scene.warp("green"), len(scene.hand("green"))) == (1, 3)


def test_it_takes_two_more_as_compensation():
    scene = play(
        red=offense("glutton", card="negotiate", ships=1), blue=defense(hand=["attack-08"] * 5)
    )
    assert len(scene.hand("red")) == 3


def test_zapped_it_takes_the_usual():
    scene = play(
        red=offense("glutton", card="negotiate", ships=1),
        blue=defense(hand=["attack-08"] * 5),
        green=bystander(hand=["cosmic-zap"], does=["cosmic-zap"]),
    )
    assert len(scene.hand("red")) == 1


def test_it_starts_with_ten_cards_and_relic_gains_nothing():
    settings = Settings(players=3, aliens=("glutton", "relic", "virus"))
    game = Game(rulebook(), empty_board(settings, seed=1))
    game.halt_at = Phase.START_TURN
    game.go_on()
    assert [len(game.pile(piles.hand(seat))) for seat in game.seats] == [10, 8, 8]
    assert game.abroad == [0, 0, 0]


def test_wild_doubles_rewards():
    scene = play(
        red=offense(),
        blue=defense(card="attack-40"),
        green=defense_ally(ships=2, hand=["flare-glutton"], does=["flare-glutton"]),
    )
    assert len(scene.hand("green")) == 1 + 4


def test_super_wins_in_a_quake():
    scene = Scene(
        red=offense(),
        blue=defense(card=None),
        green=bystander("glutton", hand=["flare-glutton"], does=["flare-glutton"]),
    )
    scene.clear(piles.deck())
    assert scene.run().winners == ["green"]


def test_a_new_hand_has_ten_cards():
    scene = Scene(red=offense(), blue=defense("glutton", card=None), deck=["attack-06"] * 10)
    scene.until("ask.card", "blue")
    assert len(scene.hand("blue")) == 10


@pytest.mark.parametrize(("warp", "left"), [(5, 2), (2, 0)])
def test_it_has_to_retrieve_two_more_as_far_as_there_are_any(warp, left):
    assert (
        play(red=offense("glutton", warp=warp), blue=defense(), start="regroup").warp("red") == left
    )
