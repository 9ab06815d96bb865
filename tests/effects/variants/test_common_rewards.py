import pytest

from cosmic_tui.engine.model import piles
from tests.kit import Scene, defense, offense


@pytest.mark.parametrize("also", [[], ["reward-deck"]])
def test_the_reward_cards_join_the_cosmic_deck(also):
    plain = Scene(red=offense(), blue=defense()).view("red").decks
    scene = Scene(red=offense(), blue=defense(), variants=["common-rewards", *also])
    assert len(scene.pile(piles.deck())) == plain["cosmic"].size + 32
    assert "reward" not in scene.view("red").decks
