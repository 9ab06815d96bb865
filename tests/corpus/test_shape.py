"""Nothing that is stored changes its shape without a migration: see `docs/saves.md`."""

import pytest

from cosmic_tui import __version__
from cosmic_tui.table.saves.format import open_save
from cosmic_tui.table.saves.migrations import MIGRATIONS
from cosmic_tui.table.saves.replay import Replay
from cosmic_tui.table.saves.shelf import VERSION
from tests.corpus.latest import FORMAT_OF_RELEASE, LATEST, held, shape
from tests.corpus.transcripts import CORPUS


def test_the_shape_is_the_one_recorded_for_this_version():
    assert shape() == (LATEST / "shape.txt").read_text("utf-8"), "python -m tests.corpus.latest"


def test_every_version_has_a_migration_and_every_release_a_version():
    assert len(MIGRATIONS) == VERSION - 1
    assert __version__ in FORMAT_OF_RELEASE


@pytest.mark.parametrize("version", range(2, VERSION + 1))
def test_the_saves_of_each_version_open(version):
    folder = CORPUS / f"version-{version}"
    for name in ("unfinished", "finished"):
        game = open_save(folder / f"{name}.json").match.game
        assert held(game) == (folder / f"{name}.txt").read_text("utf-8")
    replay = Replay(folder / "finished.json")
    frames = [replay.forward() for _ in replay.events]
    assert frames[-1].view.winners == game.winners
