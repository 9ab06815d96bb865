"""ASCII mode, for terminals that lack line drawing or draw it two cells wide."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_LOOKALIKES = {
    " ": "\u00a0",
    "-": "─╌▔▁–—−",
    "=": "━═",
    "|": "│┃║╎▏▕▎▊",
    "^": "▲△↑▴",
    "v": "▼▽↓▾",
    ">": "▶►▸→»›",
    "<": "◀◄◂←«‹",
    "*": "●◆◉✦❖•※",
    "$": "★",
    "o": "○◇☆◦",
    "x": "×✗",
    "+": "✓",
    ".": "·…┄",
    ":": "░▒┆",
    "#": "■▪",
    "%": "□",
    "@": "⌂",
    "'": "‘’",
    '"': "“”",
}
_TABLE = (
    dict.fromkeys(range(0x2500, 0x2580), "+")  # line drawing
    | dict.fromkeys(range(0x2580, 0x25A0), "#")  # blocks
    | {ord(glyph): plain for plain, glyphs in _LOOKALIKES.items() for glyph in glyphs}
)


class AsciiFilter(LineFilter):
    """Swaps each drawing character as it is painted, so that no screen has to know."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [part._replace(text=part.text.translate(_TABLE)) for part in segments]
