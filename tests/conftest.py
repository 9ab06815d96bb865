import gc
import os

import pytest

pytest_plugins = ["tests.ui.question_recorder"]
pytest.register_assert_rewrite("tests.properties")

# Errors are worded in the locale's language, and the tests expect English.
os.environ["LC_ALL"] = "C.UTF-8"


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test reads or writes the user's settings and saves."""
    for name in ("CONFIG", "DATA", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(tmp_path / name.lower()))


def pytest_collection_finish():
    """Modules and tests never become garbage, and seeking it among them takes seconds."""
    gc.freeze()
    gc.set_threshold(20_000)
