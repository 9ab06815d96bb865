"""The moments that an undo can go back to: those since the last reveal or draw."""

from msgspec import Struct

from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.interrupts.memory import Passing
from cosmic_tui.table.match import Bookmark, Match


class UndoPoint(Struct, frozen=True):
    seats: list[Seat]  # of the connection that moved on from it
    bookmark: Bookmark
    passing: Passing
    exposures: int
    events: int


class Trail:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._points: list[UndoPoint] = []

    def remember(self, seats: list[Seat], passing: Passing) -> None:
        game, bookmark = self._match.game, self._match.bookmark()
        point = UndoPoint(seats, bookmark, passing, game.state.exposures, len(game.events))
        self._points = [*(old for old in self._within_reach() if old != point), point]

    def latest(self, seats: list[Seat]) -> UndoPoint | None:
        return next((point for point in self._within_reach()[::-1] if point.seats == seats), None)

    def forget_from(self, point: UndoPoint) -> None:
        del self._points[self._points.index(point) :]

    def forget_after(self, events: int) -> None:
        self._points = [point for point in self._points if point.events < events]

    def _within_reach(self) -> list[UndoPoint]:
        game = self._match.game
        return [] if game.over else [p for p in self._points if p.exposures == game.state.exposures]
