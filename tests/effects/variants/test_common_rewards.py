import pytest

from cosmic_tui.engine.model import piles
from tests.kit import Scene, defense, defense_ally, offense, play


@pytest.mark.parametrize("also", [[], ["reward-deck"]])
def test_the_reward_cards_join_the_cosmic_deck(also):
    plain = Scene(red=offense(), blue=defense()).view("red").decks
    scene = Scene(red=offense(), blue=defense(), variants=["common-rewards", *also])
    assert len(scene.pile(piles.deck())) == plain["cosmic"].size + 32
    assert "reward" not in scene.view("red").decks


def test_a_reward_comes_from_the_cosmic_deck():
    scene = play(
        red=offense(),
        blue=defense(card="attack-30"),
        green=defense_ally(ships=2),
        deck=["kicker-2", "attack-04"],
        variants=["common-rewards"],
    )
    assert scene.hand("green") == ["attack-04", "kicker-2"]
