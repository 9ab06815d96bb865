"""One table's hold on its save file."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cosmic_tui.table.saves import journal
from cosmic_tui.table.saves.files import Lock, SaveError, write_in_place, write_whole
from cosmic_tui.table.saves.journal import Contents
from cosmic_tui.table.saves.shelf import ENDING

BLOCK = 4096  # bytes; an entry shares none with an earlier one, which a power cut could then harm
LEAST_ROOM = 16 * BLOCK


class _Written(NamedTuple):
    contents: Contents
    used: int  # bytes, to the end of the last entry
    size: int
    stamp: tuple[int, ...] | None


class SaveFile:
    """It is this program's alone until it is closed.

    A save is added in blank room at the end of the file. When that runs out the file is written
    afresh, with room in proportion to its size, so the cost of a save does not grow with the game.
    """

    def __init__(self, path: Path) -> None:
        # Followed, so that a link is neither replaced by a write nor a way round the lock.
        self.path = path.resolve()
        self._lock: Lock | None = Lock(self.path)
        self._written: _Written | None = None

    @classmethod
    def create(cls, path: Path, contents: Contents) -> "SaveFile":
        save = cls(path)
        try:
            if save.path.exists():
                raise SaveError("save-exists", path)
            save.write(contents)
        except SaveError:
            save.close()
            raise
        return save

    def write(self, contents: Contents) -> None:
        # After a failure nothing is known of the room, so the next save starts afresh.
        written, self._written = self._written, None
        if contents.summary.over:
            write_whole(self.path, journal.whole(contents))
        else:
            self._written = (written and self._add(contents, written)) or self._rewrite(contents)

    def close(self) -> None:
        written, self._written = self._written, None
        if written and written.stamp == self._stamp():
            with suppress(SaveError):  # This only trims the room off a save that is whole.
                write_whole(self.path, journal.whole(written.contents))
        if self._lock:
            self._lock.release()
            self._lock = None

    def _add(self, contents: Contents, written: _Written) -> _Written | None:
        first, rest = journal.cover(contents.summary)
        first_then, rest_then = journal.cover(written.contents.summary)
        entry = journal.entry(contents, written.contents.chapters)
        start = (written.used // BLOCK + 1) * BLOCK
        if (
            start + len(entry) > written.size - BLOCK
            or (len(first), len(first_then), rest) != (journal.SECTOR, journal.SECTOR, rest_then)
            or written.stamp != self._stamp()
        ):
            return None
        write_in_place(self.path, {start: entry, 0: first})
        return _Written(contents, start + len(entry), written.size, self._stamp())

    def _rewrite(self, contents: Contents) -> _Written:
        text = journal.whole(contents).removesuffix(ENDING)
        data = text + b" " * max(len(text) // 4, LEAST_ROOM) + ENDING
        write_whole(self.path, data)
        return _Written(contents, len(text), len(data), self._stamp())

    def _stamp(self) -> tuple[int, ...] | None:
        """It changes if anything else moves, removes or writes the file."""
        with suppress(OSError):
            status = self.path.stat()
            return status.st_ino, status.st_size, status.st_mtime_ns
        return None
