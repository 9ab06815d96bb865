"""Writing a file whole or not at all, and keeping a second program off it."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.refusals import worded
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Value, message

CAUSES = {
    errno.ENOSPC: "save-disk-full",
    errno.EDQUOT: "save-disk-full",
    errno.EFBIG: "save-disk-full",
    errno.EACCES: "save-read-only",
    errno.EPERM: "save-read-only",
    errno.EROFS: "save-read-only",
}


class SaveError(BadInput):
    """Its text is in the command's language; a screen words `message` in its reader's."""

    def __init__(self, cause: str, path: Path, **values: Value) -> None:
        self.message = message(f"table.{cause}", file=plain(str(path)), **values)
        super().__init__(worded(self.message.key, **self.message.values))


def cannot_write(path: Path, error: OSError) -> SaveError:
    cause = CAUSES.get(error.errno or 0, "save-not-written")
    return SaveError(cause, path, reason=error.strerror or str(error))


def write_whole(path: Path, data: bytes) -> None:
    """Whatever goes wrong, and whenever the power does, the file is the old one or the new."""
    draft = path.with_name(path.name + ".tmp")
    try:
        # A save shows every hand, so it is its owner's alone.
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise cannot_write(path, error) from error
    _flush_folder(path.parent)


def _flush_folder(folder: Path) -> None:
    # Windows and some network file systems cannot; the rename has been made all the same.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


class Lock:
    """Held through the operating system, which lets go of it however the program ends."""

    def __init__(self, path: Path) -> None:
        self._path = path.with_name(path.name + ".lock")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            while not self._take(path):
                continue
        except OSError as error:
            raise cannot_write(path, error) from error

    def _take(self, guarded: Path) -> bool:
        self._descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600)
        try:
            _lock(self._descriptor)
        except (BlockingIOError, PermissionError) as error:
            os.close(self._descriptor)
            raise SaveError("save-in-use", guarded) from error
        # The last holder may have removed the file between our opening and our locking it.
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(self._descriptor), self._path.stat()):
                return True
        os.close(self._descriptor)
        return False

    def release(self) -> None:
        # Windows removes only a closed file; elsewhere it must go while the lock is still held.
        if sys.platform == "win32":
            os.close(self._descriptor)
        with suppress(OSError):
            self._path.unlink()
        if sys.platform != "win32":
            os.close(self._descriptor)


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
