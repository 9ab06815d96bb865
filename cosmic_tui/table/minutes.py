"""What a table remembers beside its game: the chat, and how much each seat has seen."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.protocol import Said

LINES_KEPT = 200


class Point(Struct, frozen=True, forbid_unknown_fields=True):
    """A moment of the evening, by how much had gone before it."""

    events: int
    lines: int


class Line(Struct, frozen=True, forbid_unknown_fields=True):
    after: Point
    said: Said


class Minutes(Struct, forbid_unknown_fields=True):
    version: Literal[1] = 1
    count: int = 0  # of all the lines ever said
    lines: list[Line] = []
    heard: dict[Seat, Point] = {}  # at each seat's last sign of life

    def add(self, said: Said, events: int = 0) -> None:
        self.lines = [*self.lines, Line(Point(events, self.count), said)][-LINES_KEPT:]
        self.count += 1

    def go_back(self, events: int) -> None:
        """Only this many events still stand."""

        def within(point: Point) -> Point:
            return replace(point, events=min(point.events, events))

        self.lines = [Line(within(line.after), line.said) for line in self.lines]
        self.heard = {seat: within(point) for seat, point in self.heard.items()}
