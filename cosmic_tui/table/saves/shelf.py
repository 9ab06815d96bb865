"""Where saves are kept, and what is on their covers. It is quick to import: no engine, no bots."""

import os
import secrets
import stat
from collections.abc import Iterator, Sized
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import BinaryIO, NamedTuple

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace
from platformdirs import user_data_path

from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.results import Result, result_in_version_1

FORMAT = "cosmic-tui-save"
VERSION = 2
OPENING = b'{"format":"%b"' % FORMAT.encode()
JOURNAL = b',"journal":"'  # all before it is the cover
ENDING = b'"}'
LONGEST_COVER = 4096  # bytes
LARGEST_SAVE = 64_000_000  # bytes


class Summary(Struct, frozen=True, forbid_unknown_fields=True):
    """Public facts only. The lists are by seat."""

    saved: datetime
    over: bool
    encounter: int
    colours: list[str]
    names: list[str]  # "" is called by its colour
    people: list[int]  # the seats that are not bots
    aliens: list[str | None]  # None until chosen and shown
    scores: list[int]
    played_on: bool = False  # it was begun from the replay of another game
    result: Result | None = None  # once it is over


class Shelved(NamedTuple):
    path: Path
    summary: Summary | None
    trouble: SaveError | None  # why there is no summary


class _Label(Struct):
    format: str = ""
    version: int = 0
    summary: Raw = Raw(b"null")


def saves_folder() -> Path:
    return user_data_path("cosmic-tui", appauthor=False) / "saves"


def new_save_path(folder: Path | None = None) -> Path:
    name = f"{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(3)}.json"
    return (folder or saves_folder()) / name


def look_inside(path: Path, data: bytes | None = None) -> tuple[bytes, int, Summary]:
    """The bytes and the version of a file that is whole JSON and says that it is a save."""
    if data is None:
        with _reading(path) as file:
            data = file.read()
    return data, *_labelled(path, data)


def look_at(path: Path) -> Shelved:
    """Of a file that is laid out as we write it, only the two ends are read."""
    try:
        with _reading(path) as file:
            cover, journal, _ = file.read(LONGEST_COVER).partition(JOURNAL)
            file.seek(max(file.seek(0, os.SEEK_END) - len(ENDING), 0))
            whole = journal and file.read() == ENDING
        summary = _labelled(path, cover + b"}")[1] if whole else _summary_inside(path)
    except SaveError as error:
        return Shelved(path, None, error)
    return Shelved(path, summary, None)


def _summary_inside(path: Path) -> Summary:
    """Version 1 had no result on its cover."""
    data, version, summary = look_inside(path)
    if version > 1 or not summary.over:
        return summary
    try:
        result = result_in_version_1(data, summary.aliens)
    except (ValueError, RecursionError) as error:
        raise SaveError("save-damaged", path) from error
    return _checked(path, replace(summary, result=result))


@contextmanager
def _reading(path: Path) -> Iterator[BinaryIO]:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode) or status.st_size > LARGEST_SAVE:
            raise SaveError("save-foreign", path)
        with path.open("rb") as file:
            yield file
    except FileNotFoundError as error:
        raise SaveError("save-missing", path) from error
    except OSError as error:
        raise SaveError("save-unreadable", path, reason=error.strerror or "") from error


def _labelled(path: Path, data: bytes) -> tuple[int, Summary]:
    try:
        label = msgspec.json.decode(data, type=_Label)
    except (ValueError, RecursionError) as error:
        ours = FORMAT.encode() in data[:200] or OPENING.startswith(data)
        cut = ours and not data.rstrip().endswith(b"}")
        cause = "save-cut-off" if cut else "save-damaged" if ours else "save-foreign"
        raise SaveError(cause, path) from error
    if label.format != FORMAT:
        raise SaveError("save-foreign", path)
    if label.version > VERSION:
        raise SaveError("save-newer", path, version=label.version, known=VERSION)
    try:
        summary = msgspec.json.decode(label.summary, type=Summary)
    except (ValueError, RecursionError) as error:
        raise SaveError("save-damaged", path) from error
    if label.version < 1:
        raise SaveError("save-damaged", path)
    return label.version, _checked(path, summary)


def _checked(path: Path, summary: Summary) -> Summary:
    count, result = len(summary.colours), summary.result
    by_seat: list[Sized] = [summary.names, summary.aliens, summary.scores]
    by_seat += [result.aliens, result.bots, result.characters] if result else []
    seats = {*summary.people, *(result.winners if result else ())}
    if any(len(each) != count for each in by_seat) or not seats <= set(range(count)):
        raise SaveError("save-damaged", path)
    return summary


def list_saves(folder: Path | None = None) -> list[Shelved]:
    """The latest first, those that cannot be opened too."""
    return [look_at(path) for path in _newest_first(folder or saves_folder())]


def latest_save(folder: Path | None = None, *, over: bool = False) -> Path:
    """The latest game still going, or the latest finished one.

    A damaged save is not passed over, so that opening it says what is wrong.
    """
    folder = folder or saves_folder()
    for path in _newest_first(folder):
        summary = look_at(path).summary
        if summary is None or summary.over == over:
            return path
    raise SaveError("save-none-over" if over else "save-none", folder)


def _newest_first(folder: Path) -> list[Path]:
    dated = []
    for path in folder.glob("*.json"):
        try:
            dated.append((path.stat().st_mtime_ns, path))
        except OSError:
            dated.append((0, path))
    return [path for _, path in sorted(dated, reverse=True)]
