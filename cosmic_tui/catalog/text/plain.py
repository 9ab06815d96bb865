"""Makes text that a person supplied safe to show on a terminal."""

import unicodedata

from rich.cells import cell_len, set_cell_size

# Control and format characters (escape, bidi overrides, zero-width marks) and lone surrogates.
HIDDEN = ("Cc", "Cf", "Cs")
MOST_ACCENTS = 3
WIDE_SPACE = "\u3000"


def plain(text: str, cells: int | None = None) -> str:
    """One trimmed line without control characters, cut to `cells` terminal cells."""
    line = _printable(text).strip()
    if cells is not None and cell_len(line) > cells:
        return set_cell_size(line, cells).rstrip()
    return line


def plain_lines(text: str) -> str:
    """Without control characters, but with its line breaks and spaces."""
    return "\n".join(_printable(line) for line in text.replace("\r\n", "\n").split("\n"))


def _printable(text: str) -> str:
    kept = []
    accents = 0
    for character in unicodedata.normalize("NFC", text):
        category = unicodedata.category(character)
        if character.isspace() and character != WIDE_SPACE:
            kept.append(" ")
        elif category not in HIDDEN:
            # Accents take no cells, so the width alone would not limit a pile of them.
            accents = 0 if cell_len(character) else accents + 1
            if accents <= MOST_ACCENTS:
                kept.append(character)
    return "".join(kept)
