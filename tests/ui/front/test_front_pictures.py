"""Snapshots. After a change that is meant: pytest tests/ui/front --snapshot-update"""

from datetime import datetime
from pathlib import Path

import pytest

from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.shelf import Shelved, Summary
from cosmic_tui.ui.front import saves, settings
from tests.ui.front.visit import front_app, visiting, write_settings

FULL_TABLE = """
[last-setup]
banned = ["zombie", "virus"]
variants = ["technology"]
seats = [
    {name = "こんにちはせかい", alien = "virus"}, {name = "Sixteen letters!"}, {player = "easy"},
    {player = "hard", alien = "philanthropist"}, {}, {}, {}, {player = "random"},
]
"""


def summary(day, over):
    colours, aliens = ["red", "blue", "green"], ["virus", "zombie", None]
    saved = datetime(2025, 3, day, 21, 5)
    return Summary(saved, over, 12, colours, ["あや", "", ""], [0], aliens, [4 + over, 2, 3])


SHELF = [
    Shelved(Path("going.json"), summary(7, False), None),
    Shelved(Path("cut.json"), None, SaveError("save-cut-off", Path("cut.json"))),
    Shelved(Path("over.json"), summary(1, True), None),
]


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80x24", "120x40"])
async def test_front_screens(snapshot, monkeypatch, size, language):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(saves, "list_saves", lambda: SHELF)
    monkeypatch.setattr(settings, "preferences_path", lambda: Path("settings.toml"))
    write_settings(f'language = "{language}"\n{FULL_TABLE}')
    async with visiting(size) as me:
        assert "\n".join(map(str.rstrip, me.lines)) == snapshot(name="title")
        for entry in ("play", "continue", "settings", "learn"):
            await me.open(entry)
            assert "\n".join(map(str.rstrip, me.lines)) == snapshot(name=entry)
            await me.press("escape")


def test_colours(snap_compare, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert snap_compare(front_app())
