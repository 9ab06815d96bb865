"""A hazard deck, for a group that does not own one."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.table.cardboard import HazardDeck
from cosmic_tui.ui.pages.words import said, words
from cosmic_tui.ui.reference.cardboard.sheets import SheetsScreen


class HazardScreen(SheetsScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "draw"),
        Binding("right", "turn(1)"),
        Binding("left", "turn(-1)"),
        Binding("d", "discard"),
        Binding("u", "take_back"),
    ]

    def __init__(self, catalog: Catalog, deck: HazardDeck) -> None:
        super().__init__(catalog)
        self._deck = deck
        self._turned = 0  # from the latest

    @property
    def _read(self) -> list[str]:
        in_play = self._deck.piles.in_play
        return [in_play[(self._turned - 1) % len(in_play)]] if in_play else []

    def redraw(self) -> None:
        deck, discards, in_play = self._deck.piles
        key = "cardboard.hazards-in-play" if in_play else "cardboard.hazards"
        heading = message(key, deck=len(deck), discards=len(discards), cards=in_play)
        keys = {"enter": "draw", "u": "take-back"}
        keys |= {"d": "discard"} if in_play else {}
        keys |= {"right": "other"} if len(in_play) > 1 else {}
        self.show(said(heading, self.catalog), keys, self._read, words("cardboard.hazards-how"))

    def _changed(self) -> None:
        self._turned = 0
        self.redraw()

    def action_draw(self) -> None:
        self._deck.draw()
        self._changed()

    def action_discard(self) -> None:
        for card in self._read:
            self._deck.discard(card)
        self._changed()

    def action_take_back(self) -> None:
        self._deck.take_back()
        self._changed()

    def action_turn(self, step: int) -> None:
        self._turned += step
        self.redraw()
