"""Snapshots. After a change that is meant: pytest tests/ui/game --snapshot-update"""

import pytest

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.table import protocol as p
from cosmic_tui.ui.game import GameScreen
from tests.ui.game import frames
from tests.ui.game.driver import Driver, Host, Stub, opened

SCENES = {
    "alien": frames.choosing_an_alien,
    "aim": frames.aiming,
    "launch": frames.launching,
    "card": frames.planning,
    "reveal": frames.revealed,
    "deal": frames.dealing,
    "crowded": lambda: frames.planning(frames.crowded()),
    "curtain": lambda: frames.shared(p.Curtain(2)),
    "over": frames.over,
}


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80x24", "120x40"])
async def test_main_screens(snapshot, size, language):
    async with opened(size=size, language=language) as screen:
        for name, frame in SCENES.items():
            await screen.show(frame())
            await screen.press("backspace")  # A key lowers the hazard's banner.
            assert "\n".join(map(str.rstrip, screen.lines)) == snapshot(name=name)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_colours(snap_compare, monkeypatch, theme):
    monkeypatch.delenv("NO_COLOR", raising=False)

    async def show(pilot):
        await Driver(pilot).show(frames.revealed())

    app = Host(GameScreen(Stub(), built_in()), theme=theme)
    assert snap_compare(app, terminal_size=(120, 40), run_before=show)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("height", [24, 25, 26])
async def test_notes_never_push_a_system_off_a_crowded_board(language, height):
    async with opened(language=language, size=(80, height)) as screen:
        await screen.show(frames.planning(frames.crowded()))
        assert [line[2] for line in screen.lines if "/5" in line] == list("RBGYPKOW")
