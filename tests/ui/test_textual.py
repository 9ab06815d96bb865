"""What the screens rely on in Textual beyond its guide. Run these first after an upgrade."""

import importlib
import pkgutil
import re
from collections import Counter

import pytest
from rich.text import Text
from textual.events import Click
from textual.widget import Widget

import cosmic_tui.ui
from cosmic_tui.ui.app import CosmicApp
from cosmic_tui.ui.front import saves
from cosmic_tui.ui.game.dialogs import Menu
from cosmic_tui.ui.pointing import PointingList
from tests.cli.terminal import Terminal
from tests.ui.front.test_front_pictures import SHELF
from tests.ui.front.visit import visiting


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def test_no_widget_with_a_style_sheet_shares_its_name():
    """A selector matches by the class's name alone, in every screen that is opened later."""
    for module in pkgutil.walk_packages(cosmic_tui.ui.__path__, "cosmic_tui.ui."):
        importlib.import_module(module.name)
    ours = [kind for kind in descendants(Widget) if kind.__module__.startswith("cosmic_tui.")]
    names = Counter(kind.__name__ for kind in ours)
    styled = {kind.__name__ for kind in ours if "DEFAULT_CSS" in vars(kind)}
    assert {"Page", "EntryPane", "HallScreen"} <= styled
    assert not [name for name in styled if names[name] > 1]


async def test_a_screen_looks_the_same_after_the_reference_has_been_open():
    async with visiting() as me:
        await me.open("play")
        before = me.lines
        await me.press("escape")
        await me.open("cards")
        await me.press("escape")
        await me.open("play")
        assert me.lines == before


async def test_a_lists_pointer_is_on_the_first_line_of_one_row(monkeypatch):
    monkeypatch.setattr(saves, "list_saves", lambda: SHELF)

    def pointed():
        return [line.strip("│ ").split()[0] for line in me.lines if "▸" in line]

    async with visiting() as me:
        await me.open("continue")
        assert pointed() == ["▸2025-03-07"]
        await me.press("down")
        assert pointed() == ["▸cut.json"]
        await me.press("down", "f2")
        assert pointed() == ["▸2025-03-01"]


def test_the_terminal_is_not_asked_for_the_kitty_keyboard_protocol(monkeypatch):
    """It garbles what an input method commits. The switch for it is an environment variable."""

    def asks():
        with Terminal() as terminal:
            terminal.until("Settings")
            return bool(re.search(rb"\x1b\[>\d+u", terminal.output))

    monkeypatch.delenv("TEXTUAL_DISABLE_KITTY_KEY", raising=False)
    assert not asks()
    monkeypatch.setenv("TEXTUAL_DISABLE_KITTY_KEY", "0")
    assert asks()


@pytest.mark.parametrize("painted", [False, True])
async def test_a_click_on_a_row_that_has_just_gone_chooses_nothing(painted):
    entries = [(word, Text(word)) for word in ("a", "ax", "b", "bx", "c")]
    app, chosen = CosmicApp(), []
    async with app.run_test() as pilot:
        await app.push_screen(menu := Menu(lambda: (Text(), entries)), chosen.append)
        await pilot.pause()
        rows = menu.query_one(PointingList)
        x, y = rows.content_region.offset
        row = 4 if painted else 1
        click = Click(rows, 1, row, 0, 0, 3, False, False, False)
        click.style = menu.get_style_at(x + 1, y + row)
        assert click.style.meta["option"] == row
        del entries[:3]
        menu.set_language("en")
        if painted:
            await pilot.pause()
        rows.post_message(click)
        await pilot.pause()
        assert not chosen
        await pilot.click(rows, offset=rows.gutter.top_left)
        assert chosen == ["bx"]


@pytest.mark.parametrize(("value", "colourless"), [("", False), ("1", True)])
def test_an_empty_no_color_leaves_colour_on(value, colourless, monkeypatch):
    monkeypatch.setenv("NO_COLOR", value)
    app = CosmicApp()
    assert (app.no_color, app.ansi_color) == (colourless, colourless)
