"""A deal, shown to one player at a time."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.table.cardboard import SeatDeal, flare_aliens
from cosmic_tui.ui.pages.words import said, words
from cosmic_tui.ui.reference.cardboard.sheets import SheetsScreen


class PassingScreen(SheetsScreen):
    """One key shows and another hides, so that a key held too long gives nothing away."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "look"),
        Binding("enter", "pass_on"),
        Binding("right", "turn(1)"),
        Binding("left", "turn(-1)"),
    ]

    def __init__(self, catalog: Catalog, seats: list[SeatDeal]) -> None:
        super().__init__(catalog)
        self._seats = seats
        self._at = 0  # after the last seat come the flares
        self._looking = False

    def redraw(self) -> None:
        heading, n = words("cardboard.deal"), self._at + 1
        if self._at == len(self._seats):
            aliens = flare_aliens(self.catalog, self._seats)
            flares = said(message("cardboard.flares", n=len(aliens), aliens=aliens), self.catalog)
            self.show(heading, {"right": "player"}, [], flares)
        elif self._looking:
            aliens = self._seats[self._at].aliens
            heading = words("cardboard.keep-one" if aliens[1:] else "cardboard.yours", n=n)
            self.show(heading, {"enter": "pass-on", "down": "scroll"}, aliens)
        else:
            keys = {"space": "look", "right": "player"}
            self.show(heading, keys, [], words("cardboard.pass-to", n=n, of=len(self._seats)))

    def action_look(self) -> None:
        if not self._looking and self._at < len(self._seats):
            self._looking = True
            self.redraw()

    def action_pass_on(self) -> None:
        if self._looking:
            self.action_turn(1)

    def action_turn(self, step: int) -> None:
        self._at, self._looking = (self._at + step) % (len(self._seats) + 1), False
        self.redraw()
