"""The form for who sits where."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text as RichText
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input

from cosmic_tui.bots import LEVELS
from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.text.plain import plain, plain_lines
from cosmic_tui.engine.public.settings import MOST_PLAYERS
from cosmic_tui.engine.public.terms import COLOURS
from cosmic_tui.preferences import PERSON, USUAL_BOT, SeatChoice
from cosmic_tui.table.setup import LONGEST_NAME
from cosmic_tui.ui.front.aliens import AlienField
from cosmic_tui.ui.front.cast import Cast, CastField
from cosmic_tui.ui.front.choices import PLAYERS
from cosmic_tui.ui.line_input import LineInput
from cosmic_tui.ui.pages.fields import Field, Select, move_focus, named_choices, player_count
from cosmic_tui.ui.pages.words import NOTHING, Box, Prose, Worded, words


class NameInput(LineInput):
    """Typing replaces the name, and the arrows leave it from either end."""

    DEFAULT_CSS = """
    NameInput.name {  /* The class outweighs Input's own style. */
        background: transparent;
        &:focus { background: $panel; text-style: underline; }
        & > .input--placeholder { color: $text-muted; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move('up')"),
        Binding("down,enter", "move('down')"),
        Binding("left", "move('left')"),
        Binding("right", "move('right')"),
    ]

    def __init__(self, name: str) -> None:
        super().__init__(name, classes="name")
        self.about = words("front.name-about")

    def replace(self, text: str, start: int, end: int) -> None:
        """All typing and pasting comes through here. As much as fits is kept."""
        start, end = sorted((start, end))
        room = LONGEST_NAME - cell_len(self.value[:start] + self.value[end:])
        kept = plain_lines(text[: LONGEST_NAME * 10]).partition("\n")[0]
        while cell_len(kept) > room and kept:
            kept = kept[:-1]
        super().replace(kept, start, end)

    def action_move(self, way: str) -> None:
        editing = self.selection.is_empty
        if way == "left" and editing and not self.cursor_at_start:
            self.action_cursor_left()
        elif way == "right" and editing and not self.cursor_at_end:
            self.action_cursor_right()
        else:
            move_focus(self, way)


class Ship(Worded):
    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour = colour

    def render(self) -> Content:
        return Content.from_rich_text(
            RichText.assemble(" ", ("▲", self.cosmic.palette[self._colour]))
        )


class SeatRow(Worded):
    def __init__(self, catalog: Catalog, colour: str, seat: SeatChoice) -> None:
        super().__init__(id=colour, classes="seat")
        self._colour, self._named = colour, bool(seat.name)
        self._name_input = NameInput(seat.name)
        players = named_choices("player", PLAYERS)
        self._player = Select(NOTHING, words("front.player-about"), players, seat.player)
        alien = [seat.alien] if seat.alien else []
        self._alien = AlienField(catalog, alien, unplayed=True)

    def compose(self) -> ComposeResult:
        yield from (Ship(self._colour), self._name_input, self._player, self._alien)

    def reword(self) -> None:
        self._name_input.placeholder = self.read(words(f"term.{self._colour}"))

    @property
    def choice(self) -> SeatChoice:
        name = plain(self._name_input.value, LONGEST_NAME)
        return SeatChoice(name, self._player.value, next(iter(self._alien.value), ""))

    def set_level(self, level: str) -> None:
        if self._player.value != PERSON:
            self._player.value = level
            self._player.refresh()

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        if event.value and not self._named:
            self._player.value = PERSON
        self._named = bool(event.value)
        self._player.changed()


class AllBots(Select[str]):
    mixed = False

    def __init__(self) -> None:
        label, about = words("front.all-bots"), words("front.all-bots-about")
        super().__init__(label, about, named_choices("player", LEVELS), USUAL_BOT, id="all-bots")

    def follow(self, seats: Sequence[SeatChoice]) -> None:
        levels = [seat.player for seat in seats if seat.player != PERSON]
        self.display = len(levels) > 1
        self.mixed = len(set(levels)) > 1
        self.value = next(iter(levels), self.value)
        self.refresh()

    def shown(self) -> Content:
        if self.mixed:
            return Content.styled(f"{self.read(words('front.all-bots-mixed'))} ▾", "$text-muted")
        return super().shown()


class SeatsForm(Box):
    """A seat that is taken away keeps its answers, in case it is wanted back."""

    DEFAULT_CSS = """
    SeatsForm {
        .seat { layout: horizontal; height: 1; }
        .seat > * { height: 1; }
        .seat > Ship { width: 3; }
        .seat > NameInput, #name { width: 17; }
        .seat > Select, #player { width: 14; }
        .seat > AlienField, #alien { width: 1fr; }
        #columns { padding-left: 3; color: $text-muted; }
        #player, #alien { padding-left: 1; }
    }
    """

    def __init__(self, catalog: Catalog, seats: Sequence[SeatChoice], cast: Cast) -> None:
        super().__init__(words("front.seats"))
        self._count = player_count(len(seats))
        spare = [SeatChoice(player=USUAL_BOT)] * (MOST_PLAYERS - len(seats))
        self._rows = [
            SeatRow(catalog, colour, seat)
            for colour, seat in zip(COLOURS, [*seats, *spare], strict=True)
        ]
        self._all_bots = AllBots()
        self.cast = CastField(cast)
        self._show_rows()

    def compose(self) -> ComposeResult:
        yield self._count
        columns = (Prose(words(f"front.{name}"), id=name) for name in ("name", "player", "alien"))
        yield Worded(*columns, id="columns", classes="seat")
        yield from self._rows
        yield self._all_bots
        yield self.cast

    @property
    def seats(self) -> tuple[SeatChoice, ...]:
        return tuple(row.choice for row in self._rows[: self._count.value])

    def on_field_changed(self, event: Field.Changed) -> None:
        if event.field is self._all_bots:
            for row in self._rows:
                row.set_level(self._all_bots.value)
        self._show_rows()

    def _show_rows(self) -> None:
        for number, row in enumerate(self._rows):
            row.display = number < self._count.value
        self._all_bots.follow(self.seats)
        self.cast.display = any(seat.player != PERSON for seat in self.seats)
