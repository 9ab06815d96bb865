"""Two saves of release 1.0.0. `tests/corpus` has many more."""

from pathlib import Path

FOLDER = Path(__file__).parent / "fixtures"
UNFINISHED = FOLDER / "version-1.json"
FINISHED = FOLDER / "version-1-over.json"
