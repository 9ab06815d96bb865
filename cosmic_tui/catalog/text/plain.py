"""Makes text that a person supplied safe to show on a terminal."""

import unicodedata

from rich.cells import cell_len, set_cell_size

# Control and format characters (escape, bidi overrides, zero-width marks) and lone surrogates.
HIDDEN = ("Cc", "Cf", "Cs")
PICTURES = ("So", "Sm", "Cn")  # the last for emoji that are newer than Python's tables
MOST_ACCENTS = 3
JOINER = "\u200d"
MOST_JOINED = 4  # emoji in one, as in a family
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
    kept: list[str] = []
    accents = joins = 0
    text = unicodedata.normalize("NFC", text)
    for index, character in enumerate(text):
        if character.isspace() and character != WIDE_SPACE:
            kept.append(" ")
        elif character == JOINER:
            if joins + 1 < MOST_JOINED and _joins(kept, text[index + 1 : index + 2]):
                kept.append(character)
                joins += 1
        elif unicodedata.category(character) not in HIDDEN:
            # Accents take no cells, so the width alone would not limit a pile of them.
            accents = 0 if cell_len(character) else accents + 1
            if not accents and kept[-1:] != [JOINER]:
                joins = 0
            if accents <= MOST_ACCENTS:
                kept.append(character)
    # Again, as what was dropped may have parted a letter from its accent.
    return unicodedata.normalize("NFC", "".join(kept))


def _joins(before: list[str], after: str) -> bool:
    """Only emoji are joined: between letters, a joiner would hide the second one's width."""
    base = next((each for each in reversed(before) if each == JOINER or cell_len(each)), "")
    return all(
        cell_len(each) and not each.isascii() and unicodedata.category(each) in PICTURES
        for each in (base, after)
    )
