"""How a save lies in its file: JSON that can grow in place. `docs/saves.md` has the reasons."""

import base64
import zlib
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct

from cosmic_tui.table.saves.shelf import ENDING, FORMAT, JOURNAL, VERSION, Summary

SECTOR = 512  # bytes that a disk writes whole or not at all
CHANGING = ("saved", "over", "encounter", "scores", "aliens")  # of the summary


class Contents(NamedTuple):
    """A game to be saved, already packed."""

    summary: Summary
    chapters: tuple[bytes, ...]
    body: bytes


class Entry(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    kept: int  # so many chapters stand as the entries before it left them
    chapters: Sequence[bytes]  # and these follow
    body: bytes


class Envelope(Struct, frozen=True, forbid_unknown_fields=True):
    format: str
    version: int
    summary: Summary
    journal: str


def cover(summary: Summary) -> tuple[bytes, bytes]:
    """The file's first sector, with all of the summary that changes, and the rest of it."""
    fields = msgspec.structs.asdict(summary)
    changing = {name: fields.pop(name) for name in CHANGING}
    first = msgspec.json.encode({"format": FORMAT, "version": VERSION, "summary": changing})
    return first.removesuffix(b"}}").ljust(SECTOR), b"," + msgspec.json.encode(fields)[1:] + JOURNAL


def entry(contents: Contents, written: Sequence[bytes] = ()) -> bytes:
    """What brings a journal that holds those chapters up to date."""
    kept = min(len(written), len(contents.chapters))
    while kept and written[:kept] != contents.chapters[:kept]:
        kept -= 1
    data = msgspec.msgpack.encode(Entry(kept, contents.chapters[kept:], contents.body))
    return base64.b64encode(_checksum(data) + data)


def whole(contents: Contents) -> bytes:
    return b"".join((*cover(contents.summary), entry(contents), ENDING))


def read(data: bytes) -> tuple[list[bytes], bytes]:
    """The chapters and the body. Raises `ValueError`, unless only the last write was cut short."""
    entries = [_entry(text) for text in msgspec.json.decode(data, type=Envelope).journal.split()]
    while entries and entries[-1] is None:
        entries.pop()
    chapters: list[bytes] = []
    body = None
    for each in entries:
        if each is None or not 0 <= each.kept <= len(chapters):
            raise ValueError("an entry is damaged")
        chapters[each.kept :], body = each.chapters, each.body
    if body is None or not chapters:
        raise ValueError("no entry is whole")
    return chapters, body


def _entry(text: str) -> Entry | None:
    try:
        data = base64.b64decode(text, validate=True)
    except ValueError:
        return None
    if len(data) <= 4 or data[:4] != _checksum(data[4:]):
        return None
    return msgspec.msgpack.decode(data[4:], type=Entry)


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)
