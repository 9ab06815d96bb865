"""Reads a text file however an editor saved it."""

import codecs
import re
from pathlib import Path

from cosmic_tui.catalog.input.refusals import refusal
from cosmic_tui.catalog.text.plain import plain

MEGABYTE = 1_000_000
MOST_BYTES = MEGABYTE

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Western accents and curly quotes also decode as Shift_JIS, but into kanji stuck to Latin letters.
# It is slow to compile and seldom needed.
_JAPANESE = r"[ぁ-ヶ]|(?<![A-Za-z一-鿿])[一-鿿]+(?![A-Za-z一-鿿])|[ｦ-ﾟ]{3}"


def read_text(path: Path) -> str:
    name = plain(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise refusal("input.unreadable", file=name, cause=str(error.strerror)) from error
    if len(data) > MOST_BYTES:
        raise refusal("input.too-large", file=name, megabytes=MOST_BYTES // MEGABYTE)
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text and (encoding != "cp932" or re.search(_JAPANESE, text)):
            return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    raise refusal("input.not-text", file=name)


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data:
        return ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    # UTF-8 with one damaged byte must not pass for a Western file.
    damaged = not data.decode("utf-8", "ignore").isascii()
    return ["utf-8", "cp932"] if damaged else ["utf-8", "cp932", "cp1252"]
