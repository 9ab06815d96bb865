"""Windows that are narrow, or tall."""

import random
import re

import pytest
from rich.cells import cell_len
from textual.geometry import Size

from cosmic_tui.ui.app import TooSmall
from cosmic_tui.ui.game import layout
from tests.ui.game import frames
from tests.ui.game.driver import opened
from tests.ui.game.test_look import TITLES, with_players

STACKED = ("phases", "colonies", "hazard", "warp", "encounter", "log", "hand", "question", "keys")


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(("size", "most"), [((48, 36), 7), ((48, 40), 8)])
async def test_the_whole_table_shows_upright(language, size, most):
    async with opened(size=size, language=language) as screen:
        for frame in map(with_players, (3, 5, most)):
            await screen.show(frame)
            assert all(title in screen.text for title in TITLES[language]), screen.text
            assert all(cell_len(line) == 48 for line in screen.lines)
            board = screen.game.top.colonies
            assert board.picture.body.height <= board.inner.height
            assert {spot.key for spot in board.spots} >= {each.id for each in frame.view.planets}
        await screen.press("question_mark")
        help_text = screen.app.screen.query_one("Static")
        assert max(map(cell_len, help_text.content.plain.split("\n"))) <= help_text.size.width < 48


async def test_the_legend_of_the_race_is_whole_upright():
    async with opened(size=(48, 44)) as screen:
        await screen.show(frames.over())
        assert re.search(r"Peak · Chance to win, from 0 to \d+%", screen.text)
        await screen.press("enter")
        await screen.until(lambda: re.search(r"Score through \d+ encounters", screen.text))


@pytest.mark.parametrize("size", [(80, 83), (120, 83)])
async def test_a_tall_window_spends_its_rows_on_pictures_and_the_log(size):
    async with opened(size=size) as screen:
        await screen.show(frames.revealed())
        top = screen.game.top
        assert top.colonies.picture.body.height >= top.colonies.inner.height - 1
        assert screen.text.count("╭Attack") == 2 and "╭┄Attack" in screen.text
        assert "Red's turn ━" in screen.text and top.log_pane.inner.height >= 12


def test_stacked_panes_fill_any_window_and_never_overlap():
    chance = random.Random(1)
    for _ in range(300):
        size = Size(chance.randint(48, 109), chance.randint(36, 100))
        rows = [chance.randint(1, 30) for _ in range(5)]
        regions = layout.arrange(size, layout.Wishes(chance.randint(3, 8), *rows, may_fold=False))
        panes = [regions[name] for name in STACKED]
        assert all(pane.area and size.region.contains_region(pane) for pane in panes)
        assert not any(a.overlaps(b) for n, a in enumerate(panes) for b in panes[:n])
        assert sum(pane.area for pane in panes) == size.area


@pytest.mark.parametrize("size", [(47, 60), (79, 35), (120, 23)])
async def test_a_window_that_fits_neither_way_is_told_both(size):
    async with opened(size=size) as screen:
        await screen.until(lambda: isinstance(screen.app.screen, TooSmall))
        assert "80x24" in screen.text and "48x36" in screen.text
