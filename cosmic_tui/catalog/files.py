"""The one reader of the TOML files that people write: card files, situations and settings."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import tomli

from cosmic_tui.catalog.decoding import read_text
from cosmic_tui.catalog.errors import QUOTED_CELLS, BadInput
from cosmic_tui.catalog.names import name_key
from cosmic_tui.catalog.plain import plain
from cosmic_tui.catalog.shapes import Keys, Mistake, at, fit

T = TypeVar("T")

MOST_DEPTH = 32
TOO_DEEP = f"nested deeper than the limit of {MOST_DEPTH} levels"
LARGEST_NUMBER = 2**64

_HEADER = re.compile(r"\s*\[\[?([^\[\]=,]+)\]\]?\s*(#.*)?$")
_LONG_KEY = re.compile(rf"""^[ \t\[]*+(?:[\w"' \t-]++\.){{{MOST_DEPTH}}}""", re.MULTILINE)


def read_toml(path: Path, shape: type[T]) -> T:
    """The file as a `shape`: a msgspec Struct, or a dict of them. A mistake raises BadInput."""
    data = _parse(read_text(path), plain(str(path)))
    with blame(path):
        _check_limits(data, MOST_DEPTH)
        return fit(data, shape)


@contextmanager
def blame(path: Path, *keys: str) -> Iterator[None]:
    """Adds the file, the line and the keys to a BadInput raised inside.

    For checks after reading: `with blame(path, "players", "red", "card"): find_card(…)`.
    """
    try:
        with at(*keys):
            yield
    except Mistake as mistake:
        line = _line_of(read_text(path), mistake.keys) if path.is_file() else None
        place = plain(str(path)) + (f", line {line}" if line else "")
        key = ".".join(plain(key, QUOTED_CELLS) for key in mistake.keys)
        raise BadInput(": ".join(filter(None, (place, key, str(mistake))))) from mistake


def _parse(source: str, name: str) -> dict[str, object]:
    if _LONG_KEY.search(source):  # The parser's time grows with the square of a key's length.
        raise BadInput(f"{name}: {TOO_DEEP}")
    try:
        return tomli.loads(source)
    except tomli.TOMLDecodeError as error:
        line = source.split("\n")[error.lineno - 1]
        cause = plain(error.msg, 100) + _hint(line[error.colno - 1 :], error.msg)
        raise BadInput(f"{name}, line {error.lineno}: {cause}\n  {plain(line, 100)}") from error
    except RecursionError as error:
        raise BadInput(f"{name}: {TOO_DEEP}") from error
    except ValueError as error:
        raise BadInput(f"{name}: a number is too large") from error


def _hint(rest: str, cause: str) -> str:
    if rest.startswith(tuple("“”‘’「＂")):
        return '; use straight quotes (")'
    if rest[:1].isspace() and not rest[0].isascii():
        return "; use an ordinary space, not a wide or non-breaking one"
    if rest.lower().startswith(("true", "false")):
        return "; write true and false in lower case"
    if cause == "Invalid value" and rest[:1].isalpha():
        return "; put text in quotes"
    if not rest[:1].isascii():
        return "; put a Japanese key in quotes, and type = [ ] , at half width"
    return "; quote a key that has spaces" if cause.startswith("Expected") and " " in rest else ""


def _check_limits(value: object, levels: int) -> None:
    if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
        raise BadInput("a number is too large")
    if isinstance(value, dict | list):
        if not levels:
            raise BadInput(TOO_DEEP)
        for item in value.values() if isinstance(value, dict) else value:
            _check_limits(item, levels - 1)


def _line_of(source: str, keys: Keys) -> int | None:
    """The first line that shares the longest run of leading keys. The parser keeps no lines."""
    wanted = [name_key(key) for key in keys]
    table: list[str] = []
    best, best_line = 0, None
    for number, line in enumerate(source.split("\n"), 1):
        if header := _HEADER.match(line):
            found = table = [name_key(key) for key in header[1].split(".")]
        elif "=" in line and not line.lstrip().startswith("#"):
            found = table + [name_key(key) for key in line.partition("=")[0].split(".")]
        else:
            continue
        shared = min(len(found), len(wanted))
        if shared > best and found[:shared] == wanted[:shared]:
            best, best_line = shared, number
    return best_line
