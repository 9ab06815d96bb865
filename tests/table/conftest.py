import pytest

from cosmic_tui.table import keeper


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")


@pytest.fixture(autouse=True)
def reports(tmp_path, monkeypatch):
    """Reports of faults go to this folder and never to the user's."""
    monkeypatch.setattr(keeper, "saves_folder", lambda: tmp_path / "data" / "saves")
    return tmp_path / "data" / "reports"
