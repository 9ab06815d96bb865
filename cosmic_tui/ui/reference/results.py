"""The list of entries. It draws only the visible lines, so that typing stays quick."""

from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from cosmic_tui.catalog.schema import Card

CUT = ".."  # An ellipsis is two cells wide on some Japanese terminals.


class Results(ScrollView, can_focus=False):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"results--cursor", "results--kind"}
    DEFAULT_CSS = """
    Results {
        overflow: hidden auto;
        & > .results--cursor {
            color: $block-cursor-foreground;
            background: $block-cursor-background;
            text-style: $block-cursor-text-style;
        }
        & > .results--kind { color: $text-muted; }
    }
    """

    @dataclass
    class Picked(Message):
        card: Card

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[tuple[Card, str, str]] = []
        self.cursor = 0

    @property
    def card(self) -> Card | None:
        return self.rows[self.cursor][0] if self.rows else None

    def show(self, rows: list[tuple[Card, str, str]], cursor: int) -> None:
        """Each row is an entry, its name and its kind."""
        self.rows = rows
        self.virtual_size = Size(0, len(rows))
        self.move_to(cursor)

    def move_to(self, row: int) -> None:
        self.cursor = max(min(row, len(self.rows) - 1), 0)
        self.call_after_refresh(self._reveal_cursor)
        self.refresh()

    def on_resize(self) -> None:
        self.call_after_refresh(self._reveal_cursor)

    def _reveal_cursor(self) -> None:
        self.scroll_to_region(Region(0, self.cursor, 1, 1), animate=False, immediate=True)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (row := offset.y + self.scroll_offset.y) < len(self.rows):
            self.move_to(row)
            self.post_message(self.Picked(self.rows[row][0]))

    def render_line(self, y: int) -> Strip:
        row, width = y + self.scroll_offset.y, self.scrollable_content_region.width
        if row >= len(self.rows):
            return Strip.blank(width, self.rich_style)
        _, name, kind = self.rows[row]
        styles = self.rich_style, self.get_component_rich_style("results--kind")
        if row == self.cursor:
            styles = (self.get_component_rich_style("results--cursor"),) * 2
        name = f"{'>' if row == self.cursor else ' '}{name}"
        kind = f" {kind} " if cell_len(name + kind) + 2 <= width else ""
        if cell_len(name) > width:
            name = set_cell_size(name, width - len(CUT)) + CUT
        name = set_cell_size(name, width - cell_len(kind))
        return Strip([Segment(name, styles[0]), Segment(kind, styles[1])])
