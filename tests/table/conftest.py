from types import SimpleNamespace

import pytest

from cosmic_tui.table import timing
from cosmic_tui.table.saves.shelf import saves_folder


@pytest.fixture
def reports():
    return saves_folder().with_name("reports")


@pytest.fixture
def wait(monkeypatch):
    """The table's clocks move only by this."""
    waits = []
    monkeypatch.setattr(timing, "time", SimpleNamespace(monotonic=lambda: sum(waits)))
    return waits.append
