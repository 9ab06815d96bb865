"""Keeps the built-in cards as parsed, as Python keeps bytecode. Parsing them slows every start."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from platformdirs import user_cache_path

from cosmic_tui.catalog import schema
from cosmic_tui.catalog.schema import Card

Stamp = list[tuple[str, int, int]]


class _Kept(msgspec.Struct):
    stamp: Stamp
    cards: list[Card]


def cached(folder: Path, read: Callable[[Path], list[Card]]) -> list[Card]:
    """What `read` gives. A cache that is stale, damaged or unwritable only costs the time."""
    path, stamp = user_cache_path("cosmic-tui", appauthor=False) / "cards.msgpack", _stamp(folder)
    with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError):
        kept = msgspec.msgpack.decode(path.read_bytes(), type=_Kept)
        if kept.stamp == stamp:
            return kept.cards
    cards = read(folder)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        fresh = path.with_suffix(f".{os.getpid()}")
        fresh.write_bytes(msgspec.msgpack.encode(_Kept(stamp, cards)))
        fresh.replace(path)
    return cards


def _stamp(folder: Path) -> Stamp:
    files = sorted([Path(schema.__file__), *folder.rglob("*.toml")], key=str)
    stats = ((file, file.stat()) for file in files)
    return [(ascii(str(file)), stat.st_mtime_ns, stat.st_size) for file, stat in stats]
