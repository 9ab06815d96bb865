import os

import pytest

# Errors are worded in the locale's language, and the tests expect English.
os.environ["LC_ALL"] = "C.UTF-8"


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test reads or writes the user's settings and saves."""
    for name in ("CONFIG", "DATA", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(tmp_path / name.lower()))
