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
            _flush(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise cannot_write(path, error) from error
    _flush_folder(path.parent)


def write_in_place(path: Path, pieces: dict[int, bytes]) -> None:
    """Over the bytes at each offset. The caller must be able to bear any part of it failing."""
    try:
        with path.open("r+b") as file:
            for offset, piece in pieces.items():
                file.seek(offset)
                file.write(piece)
            file.flush()
            _flush(file.fileno())
    except OSError as error:
        raise cannot_write(path, error) from error


def _flush(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's cache. Network drives offer nothing more.
        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.ENOTTY, errno.EINVAL):
                raise
        else:
            return
    os.fsync(descriptor)


def _flush_folder(folder: Path) -> None:
    # Windows and some network file systems cannot; the rename has been made all the same.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)


class Lock:
    """Held through the operating system, which lets go of it however the program ends."""

    def __init__(self, path: Path) -> None:
        from filelock import FileLock, Timeout  # slow to import, and most commands lock nothing

        self._lock = FileLock(f"{path}.lock", mode=0o600, thread_local=False, blocking=False)
        try:
            self._lock.acquire()
        except Timeout as error:
            raise SaveError("save-in-use", path) from error
        except OSError as error:
            raise cannot_write(path, error) from error

    def release(self) -> None:
        # The library leaves the file behind, and it is safe to remove only while it is held.
        with suppress(OSError):
            Path(self._lock.lock_file).unlink()
        self._lock.release()
