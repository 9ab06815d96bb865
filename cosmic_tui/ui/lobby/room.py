"""A table before its game. Its owner changes it, and everyone sees each change."""

from typing import get_args

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.widget import Widget

from cosmic_tui.catalog.loading import load
from cosmic_tui.catalog.schema import Text
from cosmic_tui.engine.public.settings import MOST_PLAYERS
from cosmic_tui.hosting.messages import Leave, Plan, Room, SetPlayers, SetRules, Start
from cosmic_tui.preferences import PERSON
from cosmic_tui.table.protocol import Pace
from cosmic_tui.ui.front.cast import CastField
from cosmic_tui.ui.front.options import OptionsForm
from cosmic_tui.ui.lobby.chat import RoomChat
from cosmic_tui.ui.lobby.seats import SeatRow
from cosmic_tui.ui.lobby.stay import Stay
from cosmic_tui.ui.pages.fields import Action, Field, Select, named_select, player_count
from cosmic_tui.ui.pages.page import Page
from cosmic_tui.ui.pages.picker import Choice
from cosmic_tui.ui.pages.words import NOTHING, Box, Prose, said, words

TURN_SECONDS = (0, 30, 60, 120, 300)


class RoomScreen(Page[None]):
    DEFAULT_CSS = """
    RoomScreen {
        #left { width: 48; }
        #right { width: 1fr; }
        &.-short #right { max-height: 18; overflow-y: auto; scrollbar-size-vertical: 1; }
        #start { margin: 0 1; }
        #start:blur { background: $panel; text-style: bold; }
        #company > * { width: 1fr; }
        .seat { layout: horizontal; height: 1; }
        .seat > * { height: 1; }
        .seat > Ship { width: 2; }
        .seat > Chair { width: 18; }
        .seat > Select { width: 14; }
        .seat > AlienField { width: 1fr; }
    }
    """
    VERTICAL_BREAKPOINTS = [(0, "-short"), (28, "-tall")]  # noqa: RUF012

    def __init__(self, stay: Stay, room: Room) -> None:
        super().__init__(NOTHING)
        self._stay, self._room = stay, room
        catalog, plan = load(stay.welcome.cards), room.plan
        self._catalog, self._variants = catalog, stay.welcome.variants
        self._start = Action(NOTHING, self._begin, id="start")
        self._count = player_count(len(plan.choice.seats))
        self._cast = CastField(plan.choice.cast)
        self._seats = [SeatRow(stay, catalog, seat, room) for seat in range(MOST_PLAYERS)]
        self._clock = Select(
            words("server.turn-clock"),
            words("server.turn-clock-about"),
            _clocks(plan),
            plan.turn_seconds,
        )
        self._pace = named_select("pace", get_args(Pace), plan.pace)
        self._options = OptionsForm(self._catalog, self._variants, plan.choice)
        self._chat = RoomChat(stay)
        self.complain(None)  # Or the first paint has a row that then goes, and a tap misses.

    def body(self) -> ComposeResult:
        company = HorizontalGroup(self._count, self._cast, id="company")
        seats = Box(words("front.seats"), company, *self._seats)
        house = Box(words("front.in-a-game"), self._clock, self._pace)
        yield HorizontalGroup(
            VerticalGroup(self._start, seats, house, self.trouble, self._chat, id="left"),
            VerticalGroup(self._options, id="right"),
        )
        yield self.about

    def first_focus(self) -> Widget:
        return self._start

    async def show(self, room: Room) -> None:
        before, self._room, plan = self._room, room, room.plan
        heading = words("server.room-code", n=room.number, code=room.code or "")
        self.query_one("#heading", Prose).show(
            heading if room.code else words("server.room", n=room.number)
        )
        self._count.value = len(plan.choice.seats)
        for row in self._seats:
            row.show(room)
        # An owner's form is ahead of the server, so it is left as it is.
        if not (room.owned and before.owned):
            await self._show_rules(plan)
        for part in (self._count, self._cast, self._clock, self._pace, self._options):
            part.disabled = not room.owned
            part.refresh()
        self._show_start(room)
        self._chat.show(room.chat)
        self.complain(said(room.problem, self._catalog) if room.problem else None)
        if self.focused is None:
            self.set_focus(self._start)
        self.on_descendant_focus()

    def complain(self, trouble: Text | None) -> None:
        super().complain(trouble)
        self.trouble.display = trouble is not None  # At 80x24 the chat needs its row.

    async def _show_rules(self, plan: Plan) -> None:
        self._clock.choices, self._clock.value = _clocks(plan), plan.turn_seconds
        self._pace.value, self._cast.value = plan.pace, plan.choice.cast
        if (
            replace(self._options.choice, seats=plan.choice.seats, cast=plan.choice.cast)
            != plan.choice
        ):
            old, self._options = (
                self._options,
                OptionsForm(self._catalog, self._variants, plan.choice),
            )
            async with self.batch():
                await old.remove()
                await self.query_one("#right").mount(self._options)

    def _show_start(self, room: Room) -> None:
        people = sum(seat.player == PERSON for seat in room.plan.choice.seats)
        if room.owned:
            self._start.label = words("front.start")
            self._start.about = words(
                "server.start-about", people=len(room.taken), open=people - len(room.taken)
            )
        else:
            self._start.label = (
                words("server.awaiting", name=room.owner)
                if room.owner
                else words("server.awaiting-owner")
            )
            self._start.about = words("server.awaiting-about")
        self._start.refresh()

    def on_field_changed(self, event: Field.Changed) -> None:
        if event.field is self._count:
            self._stay.send(SetPlayers(self._count.value))
            self._count.value = len(self._room.plan.choice.seats)
        else:
            choice = replace(self._options.choice, cast=self._cast.value)
            plan = Plan(choice, self._clock.value, self._pace.value)
            self._stay.send(SetRules(plan))

    async def _begin(self) -> None:
        self._stay.send(Start())

    def action_back(self) -> None:
        self._stay.send(Leave())


def _clocks(plan: Plan) -> list[Choice[int]]:
    return [
        Choice(n, words("server.seconds", n=n) if n else words("front.clock-off"))
        for n in sorted({*TURN_SECONDS, plan.turn_seconds})
    ]
