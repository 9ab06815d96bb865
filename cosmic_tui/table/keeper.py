"""Keeps one table's save file up to date, and writes reports of faults."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from cosmic_tui import __version__
from cosmic_tui.table.files import Lock, SaveError, cannot_write, write_whole
from cosmic_tui.table.shelf import saves_folder


class SaveFile:
    """It is this program's alone until it is closed."""

    def __init__(self, path: Path) -> None:
        # Followed, so that a link is neither replaced by a write nor a way round the lock.
        self.path = path.resolve()
        self._lock: Lock | None = Lock(self.path)

    @classmethod
    def create(cls, path: Path, data: bytes) -> "SaveFile":
        save = cls(path)
        try:
            if save.path.exists():
                raise SaveError("save-exists", path)
            save.write(data)
        except SaveError:
            save.close()
            raise
        return save

    def write(self, data: bytes) -> None:
        write_whole(self.path, data)

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None


def write_report(error: Exception, game: bytes | None) -> Path:
    """The traceback, with the game as it stood beside it. Raises `SaveError`."""
    folder = saves_folder().with_name("reports")
    path = folder / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.txt"
    lines = [f"cosmic-tui {__version__}, Python {platform.python_version()}, {platform.system()}\n"]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as refusal:
        raise cannot_write(path, refusal) from refusal
    if game:
        write_whole(path.with_suffix(".json"), game)
        lines.append(f"The game just before it: {path.with_suffix('.json').name}\n")
    lines += ["\n", *traceback.format_exception(error)]
    write_whole(path, "".join(lines).encode(errors="replace"))
    return path
