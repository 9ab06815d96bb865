"""Reads a text file however an editor saved it."""

import warnings
from contextlib import suppress
from math import inf
from pathlib import Path

from cosmic_tui.catalog.errors import Caveat
from cosmic_tui.catalog.refusals import refusal, worded
from cosmic_tui.catalog.text.plain import plain

MEGABYTE = 1_000_000
MOST_BYTES = MEGABYTE
MARKED = ("utf_16", "utf_32")  # the detector tries these only after a byte-order mark
LEGACY = {"cp932": "Shift_JIS", "cp1252": "Windows-1252"}


class GuessedEncoding(Caveat):
    """A file is not Unicode, and no reader can be sure how a short one is meant."""

    def __init__(self, file: str, encoding: str) -> None:
        super().__init__(worded("input.guessed-encoding", file=file, encoding=encoding), file)


def read_text(path: Path) -> str:
    name = plain(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise refusal("input.unreadable", file=name, cause=str(error.strerror)) from error
    if len(data) > MOST_BYTES:
        raise refusal("input.too-large", file=name, megabytes=MOST_BYTES // MEGABYTE)
    text = _decoded(data, name)
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes, name: str) -> str:
    # TOML is UTF-8 by definition. The detector would misread some, and slow every start.
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return data.decode()
    from charset_normalizer import from_bytes

    # By language, the English keys would outvote a Japanese name; and no text is too odd to read.
    match = from_bytes(
        data, cp_isolation=[*MARKED, *_unmarked(data)], language_threshold=1, threshold=inf
    ).best()
    if match is None or "\0" in str(match):
        raise refusal("input.not-text", file=name)
    if match.encoding in LEGACY:
        warnings.warn(GuessedEncoding(name, LEGACY[match.encoding]), stacklevel=1)
    return str(match)


def _unmarked(data: bytes) -> list[str]:
    """TOML begins in ASCII, which has a zero byte only in UTF-16, and there shows its order."""
    if b"\0" not in data:
        return list(LEGACY)
    return ["utf_16_be" if data.startswith(b"\0") else "utf_16_le"]
