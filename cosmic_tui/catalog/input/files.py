"""The one reader of the TOML files that people write: card files, situations and settings."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import tomli
from msgspec import inspect

from cosmic_tui.catalog.errors import QUOTED_CELLS, BadInput
from cosmic_tui.catalog.input.decoding import read_text
from cosmic_tui.catalog.input.shapes import Keys, Mistake, at, fit
from cosmic_tui.catalog.names import name_key
from cosmic_tui.catalog.refusals import refusal, with_advice, worded
from cosmic_tui.catalog.text.plain import plain

T = TypeVar("T")

MOST_DEPTH = 32
LARGEST_NUMBER = 2**64

_HINTS = {
    "Expected '='": "input.quote-key",
    "Expected ']'": "input.quote-key",
    "Cannot overwrite": "input.only-once",
    "Cannot declare": "input.only-once",
    "Illegal character '\\n'": "input.close-quote",
    "Unterminated string": "input.close-quote",
    "Unescaped": "input.double-backslash",
    "Unclosed array": "input.list-commas",
}
_HEADER = re.compile(r"\s*\[\[?([^\[\]=,]+)\]\]?\s*(#.*)?$")
_LONG_KEY = re.compile(rf"""^[ \t\[]*+(?:[\w"' \t-]++\.){{{MOST_DEPTH}}}""", re.MULTILINE)


def read_toml(path: Path, shape: type[T]) -> T:
    """The file as a `shape`: a msgspec Struct, or a dict of them. A mistake raises BadInput."""
    data = _parse(read_text(path), plain(str(path)))
    with blame(path):
        _check_limits(data, MOST_DEPTH)
        try:
            return fit(data, shape)
        except Mistake as mistake:
            if len(mistake.keys) > 1 and _is_top_key(mistake.keys[-1], shape):
                raise Mistake(mistake.keys, worded("input.above-tables")) from mistake
            raise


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
        name = plain(str(path))
        place = worded("input.line", file=name, line=line) if line else name
        key = ".".join(plain(key[:QUOTED_CELLS]) for key in mistake.keys)
        raise BadInput(": ".join(filter(None, (place, key, str(mistake))))) from mistake


def _is_top_key(key: str, shape: type) -> bool:
    """A line added at the end of a file falls into its last table."""
    top = inspect.type_info(shape)
    fields = top.fields if isinstance(top, inspect.StructType) else ()
    return any(name_key(field.encode_name) == name_key(key) for field in fields)


def _parse(source: str, name: str) -> dict[str, object]:
    too_deep = BadInput(f"{name}: {worded('input.too-deep', levels=MOST_DEPTH)}")
    if _LONG_KEY.search(source):  # The parser's time grows with the square of a key's length.
        raise too_deep
    try:
        return tomli.loads(source)
    except tomli.TOMLDecodeError as error:
        line = source.split("\n")[error.lineno - 1]
        hint = _hint(line, error.colno - 1, error.msg)
        cause = with_advice(plain(error.msg[:100]), worded(hint) if hint else "")
        place = worded("input.line", file=name, line=error.lineno)
        raise BadInput(f"{place}: {cause}\n  {plain(line[:100])}") from error
    except RecursionError as error:
        raise too_deep from error
    except ValueError as error:
        raise BadInput(f"{name}: {worded('input.huge-number')}") from error


def _hint(line: str, column: int, cause: str) -> str:
    """tomli does not promise the words of `cause`, so a test holds each match."""
    rest = line[column:]
    if rest.startswith(tuple("“”‘’「＂")):
        return "input.straight-quotes"
    if not rest[:1].isascii() and rest[0].isspace():
        return "input.ordinary-space"
    if rest.startswith("```"):
        return "input.no-fence"
    if cause == "Invalid value" and rest[:1].isalpha():
        is_truth = rest.lower().startswith(("true", "false"))
        return "input.lower-case-truth" if is_truth else "input.quote-text"
    if not rest[:1].isascii():
        return "input.half-width"
    return next((hint for start, hint in _HINTS.items() if cause.startswith(start)), "")


def _check_limits(value: object, levels: int) -> None:
    if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
        raise refusal("input.huge-number")
    if isinstance(value, dict | list):
        if not levels:
            raise refusal("input.too-deep", levels=MOST_DEPTH)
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
