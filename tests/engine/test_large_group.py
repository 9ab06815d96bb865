from collections import Counter

import pytest

from cosmic_tui.catalog.entry import render_entry
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.settings import Settings
from tests.kit import defense, offense, play

ATTACKS = (0, 2, 4, 6, 6, 8, 8, 10, 12, 14, 20, 30)
OTHERS = (
    "morph",
    "reinforcement-4",
    "reinforcement-8",
    "card-zap",
    "cosmic-zap",
    "force-field",
    "quash",
)
STAND_IN = Counter([*(f"attack-{value:02}" for value in ATTACKS), *["negotiate"] * 5, *OTHERS])


def shuffled_in(players, *sets):
    game = Game.new(rulebook(), Settings(players=players, sets=("base", *sets)), 1)
    deck = game.pile(piles.deck())
    return Counter(game.ids(card for card in deck if game.entry(card).kind != "flare"))


@pytest.mark.parametrize("players", [7, 8])
def test_seven_or_eight_with_alliance_get_all_24(players):
    assert STAND_IN.total() == 24
    assert shuffled_in(players, "alliance") == shuffled_in(4) + STAND_IN


@pytest.mark.parametrize(("players", "box"), [(6, "alliance"), (8, "conflict"), (7, "incursion")])
def test_nobody_else_gets_any(players, box):
    assert shuffled_in(players, box) == shuffled_in(4)


def test_the_cards_that_only_they_have_play_as_their_like():
    both = ["reinforcement-4", "reinforcement-8"]
    scene = play(red=offense(card="attack-02", hand=both, does=both), blue=defense())
    assert scene.totals == (2 + 4 + 12, 10)


def entry(card, language):
    catalog = rulebook().catalog
    return "".join(line.plain for line in render_entry(catalog, catalog[card], language, 200))


def test_the_reference_says_that_the_list_is_a_stand_in():
    assert "(A stand-in.)" in entry("large-group-cards", "en")
    assert "代用品" in entry("large-group-cards", "ja")
    assert "1 among the large-group cards" in entry("reinforcement-8", "en")
