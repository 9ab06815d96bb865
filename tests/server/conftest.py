import sys

import pytest

collect_ignore_glob = ["*"] if sys.platform == "win32" else []


@pytest.fixture
def in_place(monkeypatch):
    """Runs a few lines in place of the screens."""

    def use(source):
        monkeypatch.setattr("cosmic_tui.server.process.GRACE_SECONDS", 0.05)
        monkeypatch.setattr(
            "cosmic_tui.server.process.python_running", lambda *_: [sys.executable, "-c", source]
        )

    return use
