"""The server's folder: all that must outlive it. `docs/hosting.md` describes the files."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, BinaryIO

import msgspec

from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.engine.public.settings import MOST_PLAYERS
from cosmic_tui.server.booking import BOOKING_MIGRATIONS, BOOKING_VERSION, Booking
from cosmic_tui.server.codes import new_code, read_code
from cosmic_tui.table.minutes import Minutes
from cosmic_tui.table.record.strict import strictly
from cosmic_tui.table.saves.files import Lock, SaveError, cannot_write, write_whole
from cosmic_tui.table.saves.shelf import Shelved, list_saves, saves_folder

CLOSED_KEPT = 100  # games
LARGEST_LOG = 2**20  # bytes


def server_folder() -> Path:
    return saves_folder().with_name("server")


class Store:
    """One server's alone until it is closed. Its faults are kinds of `BadInput`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        _make(folder)
        try:
            self._lock = Lock(folder / "server")
        except SaveError as error:
            if error.message.key == "table.save-in-use":
                raise refusal("server.running", folder=plain(str(folder))) from error
            raise

    def close(self) -> None:
        self._lock.release()

    def kept(self, name: str, make: Callable[[], bytes]) -> bytes:
        """A file's bytes, which are made once."""
        path = self.folder / name
        if not path.exists():
            write_whole(path, make())
        return _read(path)

    def table_code(self, *, renew: bool = False) -> str:
        if renew:
            write_whole(self.folder / "code", new_code().encode())
        written = self.kept("code", lambda: new_code().encode())
        if code := read_code(written.decode(errors="replace").strip()):
            return code
        raise refusal("server.damaged", file=plain(str(self.folder / "code")))

    def fault_log(self) -> BinaryIO:
        path = self.folder / "faults.log"
        path.touch(0o600)
        log = path.open("ab")
        if log.tell() > LARGEST_LOG:
            log.truncate(0)
        return log

    def numbers(self) -> list[int]:
        """Of the tables that have a folder, whether or not it can be read."""
        names = (path.name for path in (self.folder / "tables").glob("*"))
        return sorted(int(name) for name in names if name.isascii() and name.isdigit())

    def games(self, number: int) -> Path:
        return self._table(number) / "games"

    def game_in_hand(self, number: int) -> Shelved | None:
        """A rematch leaves the finished game beside the new one."""
        saves = list_saves(self.games(number))
        unfinished = [save for save in saves if not (save.summary and save.summary.over)]
        return (unfinished or saves)[0] if saves else None

    def booking_file(self, number: int) -> Path:
        return self._table(number) / "table.json"

    def read(self, number: int) -> Booking:
        path = self.booking_file(number)
        try:
            table = msgspec.json.decode(_read(path), type=dict[str, Any])
            version = msgspec.convert(table.get("version"), Annotated[int, msgspec.Meta(ge=1)])
            if version > BOOKING_VERSION:
                raise SaveError("save-newer", path, version=version, known=BOOKING_VERSION)
            for migration in BOOKING_MIGRATIONS[version - 1 :]:
                migration(table)
            return strictly(table | {"version": BOOKING_VERSION}, Booking)
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise SaveError("save-damaged", path) from error

    def write(self, number: int, booking: bytes) -> None:
        _make(self._table(number))
        write_whole(self.booking_file(number), booking)

    def read_minutes(self, number: int, players: int) -> Minutes:
        path = self._table(number) / "chat.json"
        try:
            minutes = msgspec.json.decode(_read(path), type=Minutes) if path.exists() else Minutes()
        except (ValueError, RecursionError) as error:
            raise SaveError("save-damaged", path) from error
        for said in (line.said for line in minutes.lines):
            seats = range(MOST_PLAYERS if said.early else players)
            if not {said.seat, said.to, *said.others} <= {None, *seats}:
                raise SaveError("save-damaged", path)
        return minutes

    def write_minutes(self, number: int, minutes: bytes) -> None:
        write_whole(self._table(number) / "chat.json", minutes)

    def remove(self, number: int) -> None:
        """Its games are kept for a while, to be replayed or taken up at one keyboard."""
        closed = self.folder / "closed"
        _make(closed)
        try:
            for game in self.games(number).glob("*.json"):
                game.replace(closed / game.name)
            for old in sorted(closed.glob("*.json"))[:-CLOSED_KEPT]:
                old.unlink()
            if self._table(number).exists():
                shutil.rmtree(self._table(number))
        except OSError as error:
            raise cannot_write(self._table(number), error) from error

    def _table(self, number: int) -> Path:
        return self.folder / "tables" / str(number)


def _make(folder: Path) -> None:
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from error


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise SaveError("save-unreadable", path, reason=error.strerror or "") from error
