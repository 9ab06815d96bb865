"""A grid of terminal cells to draw on, which remembers what was drawn where."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, product
from operator import itemgetter
from typing import NamedTuple

from rich.cells import cell_len, get_character_cell_size
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip

from cosmic_tui.catalog.text.plain import JOINER
from cosmic_tui.catalog.text.wrapping import wrap_text

PLAIN = Style.null()
BOLD = Style(bold=True)
REVERSE = Style(bold=True, reverse=True)
ROUNDED = "╭╮╰╯─│"  # the edges of a box
DOT = " · "

Cell = tuple[str, Style]  # the second half of a wide character is an empty string
_BLANK: Cell = (" ", PLAIN)


class Spot(NamedTuple):
    """Something on the screen that the cursor or the mouse can rest on."""

    kind: str
    key: str | int


class Canvas:
    """As wide as it is told, and as tall as what is drawn. What falls outside is cut off."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.rows: list[list[Cell]] = []
        self.spots: dict[Spot, Region] = {}

    @property
    def height(self) -> int:
        return len(self.rows)

    def reach(self, height: int) -> None:
        self.rows += [[_BLANK] * self.width for _ in range(height - self.height)]

    def put(self, x: int, y: int, text: str | Text, style: Style = PLAIN) -> int:
        """Draw one line, and return the column after it."""
        self.reach(y + 1)
        row = self.rows[y]
        joined = False
        for character, ink in _styled(text, style):
            size = 0 if joined else get_character_cell_size(character)
            joined = character == JOINER
            if x + size > self.width:
                break
            if x >= 0 and size:
                self._clear(row, x, size)
                row[x : x + size] = [(character, ink), ("", ink)][:size]
            elif x > 0:
                x = self._attach(row, x, character)
            x += size
        return x

    def copy(self) -> "Canvas":
        twin = Canvas(self.width)
        twin.rows, twin.spots = [row[:] for row in self.rows], self.spots
        return twin

    def stamp(self, x: int, y: int, other: "Canvas") -> None:
        """Lay another canvas over this one, blanks and all, with its spots."""
        self.reach(y + other.height)
        width = min(other.width, self.width - x)
        for row, cells in zip(self.rows[y:], other.rows, strict=False):
            row[x : x + width] = cells[:width]
        self.spots |= {spot: at.translate((x, y)) for spot, at in other.spots.items()}

    def centre(self, x: int, y: int, width: int, text: Text) -> None:
        text = cut(text, width)
        self.put(x + (width - text.cell_len) // 2, y, text)

    def lines(self, x: int, y: int, lines: Iterable[Text]) -> int:
        """Draw them one under another, and return the row after the last."""
        for line in lines:
            self.put(x, y, line)
            y += 1
        return y

    def box(self, region: Region, edges: str, style: Style) -> None:
        """`edges` is the four corners, then the horizontal and the vertical line."""
        x, y, width, height = region
        across = edges[4] * (width - 2)
        self.put(x, y, edges[0] + across + edges[1], style)
        for row in range(y + 1, y + height - 1):
            self.put(x, row, edges[5] + " " * (width - 2) + edges[5], style)
        self.put(x, y + height - 1, edges[2] + across + edges[3], style)

    def dots(self, region: Region, colour: Callable[[int, int], str | None]) -> None:
        """Paint two square dots a cell, one above the other, counted from the region's corner."""
        for row, column in product(range(region.height), range(region.width)):
            top, bottom = colour(column, 2 * row), colour(column, 2 * row + 1)
            if top or bottom:
                # A background under a full block fills the gaps that some fonts leave between rows.
                glyph = "█" if top == bottom else "▀" if top else "▄"
                ink = Style.parse(" on ".join(dot for dot in (top, bottom) if dot))
                self.put(region.x + column, region.y + row, glyph, ink)

    def tint(self, region: Region, style: Style) -> None:
        """Lay a background under what is there."""
        self.reach(region.bottom)
        for row in self.rows[region.y : region.bottom]:
            cells = row[region.x : region.right]
            row[region.x : region.right] = [(glyph, style + ink) for glyph, ink in cells]

    def flow(
        self, x: int, y: int, pieces: Iterable[tuple[Spot | None, Text]], *, gap: int = 1
    ) -> int:
        """Set pieces side by side, on as many rows as they take; return the row after the last."""
        left, below = x, y
        for spot, piece in pieces:
            piece = cut(piece, self.width - left)
            if x > left and x + piece.cell_len > self.width:
                x, y = left, y + 1
            end = self.put(x, y, piece)
            if spot:
                self.spots.setdefault(spot, Region(x, y, end - x, 1))
            x, below = end + gap, y + 1
        return below

    def spot_at(self, x: int, y: int) -> Spot | None:
        return next((spot for spot, at in reversed(self.spots.items()) if at.contains(x, y)), None)

    def _attach(self, row: list[Cell], x: int, mark: str) -> int:
        """An accent or a joined emoji goes in the cell before. A selector also makes that wide."""
        base = x - 1 if row[x - 1][0] else x - 2
        glyph, ink = row[base][0] + mark, row[base][1]
        size = cell_len(glyph)
        if not size or base + size > self.width:
            return x
        self._clear(row, base, size)
        row[base : base + size] = [(glyph, ink), ("", ink)][:size]
        return base + size

    def _clear(self, row: list[Cell], x: int, size: int) -> None:
        """Half of a wide character cannot stay."""
        if not row[x][0]:
            row[x - 1] = _BLANK
        if x + size < self.width and not row[x + size][0]:
            row[x + size] = _BLANK


def strip(row: list[Cell], base: Style) -> Strip:
    segments = [
        Segment("".join(map(itemgetter(0), cells)), base + style)
        for style, cells in groupby(row, itemgetter(1))
    ]
    return Strip(segments, len(row))


def _styled(text: str | Text, style: Style) -> Iterator[Cell]:
    if isinstance(text, str):
        return ((character, style) for character in text)
    styles = [style + _style(text.style)] * len(text)
    for start, end, over in text.spans:
        styles[start:end] = [under + _style(over) for under in styles[start:end]]
    return zip(text.plain, styles, strict=True)


def _style(style: str | Style) -> Style:
    return Style.parse(style) if isinstance(style, str) else style


def cut(text: Text, width: int) -> Text:
    if text.cell_len <= width:
        return text
    text = text.copy()
    text.truncate(max(width, 1), overflow="ellipsis")
    return text


def wrapped(paragraphs: Iterable[Text], width: int) -> list[Text]:
    return [line for paragraph in paragraphs if paragraph for line in wrap_text(paragraph, width)]


def at_most(lines: list[Text], rows: int, width: int) -> list[Text]:
    """The first lines. Where there were more, the last of them ends in an ellipsis."""
    if rows <= 0:
        return []
    last = [line + "…" * (len(lines) > rows) for line in lines[rows - 1 : rows]]
    return lines[: rows - 1] + [cut(line, width) for line in last]


def join(gap: str, parts: Iterable[Text]) -> Text:
    return Text(gap).join(part for part in parts if part)


def labelled(label: Text, text: Text) -> Text:
    """A full-width colon brings its own space."""
    return join("" if label.plain.endswith("：") else " ", [label, text])


def step(places: dict[Spot, Region], at: Spot, key: str) -> Spot:
    """Where an arrow leads: left and right go round in order, up and down to the nearest row."""
    order = list(places)
    forward = 1 if key in ("right", "down") else -1
    here = places[at]
    if key in ("up", "down"):
        beyond = [spot for spot in order if (places[spot].y - here.y) * forward > 0]
        if beyond:
            return min(
                beyond,
                key=lambda spot: (abs(places[spot].y - here.y), abs(places[spot].x - here.x)),
            )
    return order[(order.index(at) + forward) % len(order)]
