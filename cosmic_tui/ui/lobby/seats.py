"""The seats of a game that has not begun."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.content import Content

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.engine.public.terms import COLOURS
from cosmic_tui.hosting.messages import Room, SetAlien, SetPlayer, Sit, Stand
from cosmic_tui.preferences import PERSON
from cosmic_tui.ui.front.aliens import AlienField
from cosmic_tui.ui.front.choices import PLAYERS
from cosmic_tui.ui.front.seats import Ship
from cosmic_tui.ui.lobby.dialogs import LineDialog, offer
from cosmic_tui.ui.lobby.stay import Stay
from cosmic_tui.ui.pages.fields import Field, Select, named_choices
from cosmic_tui.ui.pages.picker import Choice
from cosmic_tui.ui.pages.words import NOTHING, Worded, as_is, words

SEATED = "seated"  # not a choice: what the field shows while someone has the seat
INKS = {
    "mine": "bold $success",
    "taken": "",
    "away": "$warning",
    "open": "$primary",
    "bot": "$text-muted",
}


class Chair(Field):
    def __init__(self, stay: Stay, seat: int, room: Room) -> None:
        super().__init__(NOTHING)
        self._stay, self._seat = stay, seat
        self.show(room)

    def show(self, room: Room) -> None:
        seat, self._room = self._seat, room
        if seat >= len(room.plan.choice.seats):
            return
        choice = room.plan.choice.seats[seat]
        held = {"mine": room.mine, "away": room.away, "taken": room.taken}
        empty = "open" if choice.player == PERSON else "bot"
        self._state = next((state for state in held if seat in held[state]), empty)
        unnamed = "server.seat-open" if self._state == "open" else f"term.{COLOURS[seat]}"
        self.label = as_is(choice.name) if choice.name else words(unnamed)
        self.about = words(f"server.seat-{self._state}-about")
        self.refresh()

    def line(self) -> Content:
        return Content.styled(self.read(self.label), INKS[self._state])

    async def action_use(self) -> None:
        send, seat, mine = self._stay.send, self._seat, self._room.mine
        seats = self._room.plan.choice.seats
        if self._state == "mine":
            rename = self._naming(seats[seat].name)
            await offer(self, {"server.rename": rename, "server.stand": lambda: send(Stand(seat))})
        elif self._state == "open" and mine:
            move = Sit(seat, seats[mine[0]].name, leaving=mine[0])
            await offer(
                self, {"server.move": lambda: send(move), "server.add-player": self._naming("")}
            )
        elif self._state == "open":
            self._naming(self._stay.profile.name)()

    def _naming(self, name: str) -> Callable[[], object]:
        def sit(name: str) -> None:
            self._stay.send(Sit(self._seat, name))

        return lambda: self.app.push_screen(LineDialog(words("front.name"), sit, name))


class SeatRow(Worded):
    """Anyone may take the seat. Who else plays it, and as which alien, is the owner's to say."""

    def __init__(self, stay: Stay, catalog: Catalog, seat: int, room: Room) -> None:
        super().__init__(classes="seat")
        self._stay, self._seat = stay, seat
        self.chair = Chair(stay, seat, room)
        self._bots = named_choices("player", [level for level in PLAYERS if level != PERSON])
        self._player = Select(NOTHING, words("server.player-about"), self._bots, PERSON)
        self._alien = AlienField(catalog, [])
        self.show(room)

    def compose(self) -> ComposeResult:
        yield from (Ship(COLOURS[self._seat]), self.chair, self._player, self._alien)

    def show(self, room: Room) -> None:
        seat, seats = self._seat, room.plan.choice.seats
        self.display = seat < len(seats)
        choices = [Choice(PERSON, words("server.player-open"), words("server.player-open-about"))]
        if seat in room.taken:
            who = "you" if seat in room.mine else "away" if seat in room.away else "guest"
            choices.insert(0, Choice(SEATED, words(f"server.player-{who}")))
        self._player.choices = [*choices, *self._bots]
        if self.display:
            self._player.value = SEATED if seat in room.taken else seats[seat].player
            self._alien.value = (seats[seat].alien,) if seats[seat].alien else ()
        self.chair.show(room)
        for field in (self._player, self._alien):
            field.disabled = not room.owned
            field.refresh()

    def on_field_changed(self, event: Field.Changed) -> None:
        event.stop()
        if event.field is self._alien:
            self._stay.send(SetAlien(self._seat, next(iter(self._alien.value), "")))
        elif self._player.value != SEATED:
            self._stay.send(SetPlayer(self._seat, self._player.value))
