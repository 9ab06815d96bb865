"""One table's hold on its save file."""

from pathlib import Path

from cosmic_tui.table.saves.files import Lock, SaveError, write_whole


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
