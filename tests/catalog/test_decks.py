from collections import Counter

import pytest

from cosmic_tui.catalog.boxes import SETS
from cosmic_tui.catalog.decks import LISTS, contents
from cosmic_tui.catalog.entry import render_entry
from cosmic_tui.catalog.loading import built_in, load
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.book.contents import deck
from cosmic_tui.engine.public.settings import Settings

CATALOG = built_in()
PAGES = [CATALOG[one] for one in LISTS]
SMALLEST_PANE = (51, 20)  # in a window of 80x24


def test_the_lists_have_the_printed_sizes():
    assert [sum(contents(CATALOG, card).values()) for card in PAGES] == [
        72, 20 + 6 + 3 + 3, 28, 20, 32, 32, 24, 10,
    ]  # fmt: skip


@pytest.mark.parametrize("name", ["cosmic", "destiny", "hazard", "tech", "reward", "station"])
def test_they_list_what_a_game_with_every_box_is_dealt_from(name):
    names = [name, "large-group"] if name == "cosmic" else [name]
    listed = [Counter(contents(CATALOG, card)) for card in PAGES if LISTS[card.id] in names]
    assert sum(listed, Counter()) == deck(rulebook(), Settings(players=8, sets=SETS), name)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_each_fits_one_screen(language):
    width, height = SMALLEST_PANE
    for card in PAGES:
        assert len(render_entry(CATALOG, card, language, width)) <= height, card.id


def test_a_card_folder_changes_the_count():
    catalog = load({"cards": {"attack-08": {"copies": 9}}})
    lines = render_entry(catalog, catalog["cosmic-deck-list"], "en", 200)
    assert "Attack, 41:" in lines[2].plain
    assert "08 (x9)" in lines[2].plain
