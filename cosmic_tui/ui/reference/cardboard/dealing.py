"""The form that deals aliens for a real table."""

import secrets
from dataclasses import dataclass, field
from typing import get_args

from textual.app import ComposeResult

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Alert
from cosmic_tui.engine.public.settings import ONE_ALIEN, Settings
from cosmic_tui.table.cardboard import SeatDeal, deal, objection
from cosmic_tui.ui.pages.bans import BansField
from cosmic_tui.ui.pages.fields import Action, Select, named_select, player_count
from cosmic_tui.ui.pages.page import Page
from cosmic_tui.ui.pages.picker import Choice
from cosmic_tui.ui.pages.sets import SetsField
from cosmic_tui.ui.pages.words import NOTHING, Box, said, words
from cosmic_tui.ui.reference.cardboard.passing import PassingScreen


@dataclass
class LastDeal:
    """It outlives the form, so that a card can be looked up in the middle."""

    settings: Settings = field(default_factory=Settings)
    seats: list[SeatDeal] = field(default_factory=list)


class DealScreen(Page[None]):
    DEFAULT_CSS = """
    DealScreen {
        #sheet { width: 56; }
        Action { margin: 0 1; }
        Action:blur { background: $panel; text-style: bold; }
    }
    """

    def __init__(self, catalog: Catalog, last: LastDeal) -> None:
        super().__init__(words("cardboard.deal"))
        self._catalog, self.last, settings = catalog, last, last.settings
        self._players = player_count(settings.players, "cardboard.players-about")
        self._sets = SetsField(catalog, settings.sets)
        self._alert = named_select("alert", get_args(Alert), settings.alert)
        self._bans = BansField(catalog, settings.banned)
        line_ups = [Choice(e.id, e.name, e.summary or NOTHING) for e in catalog.of_kind("line-up")]
        self._line_up = Select(
            words("front.line-up"),
            words("front.line-up-about"),
            [Choice("", words("front.none")), *line_ups],
            next(iter(settings.variants), ""),
        )
        self._again = Action(words("cardboard.again"), self._show, words("cardboard.again-about"))
        self._again.display = bool(last.seats)

    def body(self) -> ComposeResult:
        yield self._again
        yield Action(words("cardboard.new-deal"), self._deal, words("cardboard.new-deal-about"))
        fields = (self._players, self._sets, self._alert, self._bans, self._line_up)
        yield Box(words("front.aliens-box"), *fields)
        yield from (self.trouble, self.about)

    def first_focus(self) -> Action:
        return next(action for action in self.query(Action) if action.display)

    def on_field_changed(self) -> None:
        self.last.settings = Settings(
            players=self._players.value,
            sets=self._sets.value,
            alert=self._alert.value,
            banned=self._bans.value,
            variants=(self._line_up.value, ONE_ALIEN) if self._line_up.value else (),
        )
        self._is_playable()

    def _is_playable(self) -> bool:
        problem = objection(self._catalog, self.last.settings)
        self.complain(said(problem, self._catalog) if problem else None)
        return problem is None

    async def _deal(self) -> None:
        if self._is_playable():
            self.last.seats = deal(self._catalog, self.last.settings, secrets.randbits(62))
            self._again.display = True
            self.set_focus(self._again)  # A stray Enter must not throw the deal away.
            await self._show()

    async def _show(self) -> None:
        await self.app.push_screen(PassingScreen(self._catalog, self.last.seats))
