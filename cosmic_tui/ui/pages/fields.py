"""The one-line controls of a form. Arrows move among them as they lie, and Enter changes one."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import ClassVar, Generic, TypeVar

from rich.cells import cell_len
from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region
from textual.message import Message
from textual.widget import Widget

from cosmic_tui.catalog.schema import Text
from cosmic_tui.engine.public.settings import FEWEST_PLAYERS, MOST_PLAYERS
from cosmic_tui.ui.dialog import Dialog
from cosmic_tui.ui.pages.picker import Choice, DropDown
from cosmic_tui.ui.pages.words import NOTHING, Worded, words

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
ROOM_FOR_ABOUT = 56  # cells: a switch this wide says what it does on its own line


def move_focus(source: Widget, way: str) -> None:
    """To the nearest control that way. Up and down go round their column."""
    dx, dy = STEPS[way]
    here = source.region

    def distance(widget: Widget) -> tuple[int, ...]:
        there = widget.region
        if dx:
            return abs(there.y - here.y), abs(there.x - here.x)
        ahead = (there.y - here.y) * dy
        return ahead < 0, ahead, abs(there.x - here.x)

    def lies_that_way(there: Region) -> bool:
        if dx:
            return there.x >= here.right if dx > 0 else there.right <= here.x
        return there.y != here.y and there.x < here.right and here.x < there.right

    others = [widget for widget in source.screen.focus_chain if lies_that_way(widget.region)]
    if others:
        source.screen.set_focus(min(others, key=distance))


class Field(Worded, can_focus=True):
    """`about` is the help for it, which its screen may show while it has the focus."""

    DEFAULT_CSS = """
    Field {
        height: 1;
        text-wrap: nowrap;
        text-overflow: ellipsis;
        &:hover { background: $surface; }
        &:focus {
            color: $block-cursor-foreground;
            background: $block-cursor-background;
            text-style: $block-cursor-text-style;
        }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "use"),
        *(Binding(way, f"move({way!r})") for way in STEPS),
    ]

    class Changed(Message):
        def __init__(self, field: "Field") -> None:
            super().__init__()
            self.field = field

    def __init__(self, label: Text, about: Text = NOTHING, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.label, self.about = label, about

    def shown(self) -> Content:
        """What stands at the right."""
        return Content()

    def line(self) -> Content:
        label, shown = self.read(self.label), self.shown()
        gap = max(self.size.width - 2 - cell_len(label) - shown.cell_length, 1) if label else 0
        return Content.assemble(label, " " * gap, shown)

    def render(self) -> Content:
        if self.has_focus:
            return Content(f"▸{self.line().plain}")
        return Content(" ") + self.line()

    def changed(self) -> None:
        self.refresh()
        # A message stops bubbling at its sender, which is otherwise whoever is running now.
        self.post_message(self.Changed(self).set_sender(self))

    def action_move(self, way: str) -> None:
        move_focus(self, way)

    async def action_use(self) -> None:
        raise NotImplementedError

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.app.call_later(self._clicked)

    async def _clicked(self) -> None:
        if self.is_attached and self.screen.is_active:
            await self.action_use()


class Action(Field):
    """It is done before the next key is read, so a key typed ahead goes to the screen it opens."""

    def __init__(
        self,
        label: Text,
        do: Callable[[], Awaitable[object]],
        about: Text = NOTHING,
        *,
        id: str | None = None,
    ) -> None:
        super().__init__(label, about, id=id)
        self._do = do

    def line(self) -> Content:
        return Content(f" {self.read(self.label)}")

    async def action_use(self) -> None:
        await self._do()


class Switch(Field):
    def __init__(self, label: Text, about: Text, value: bool, *, id: str | None = None) -> None:
        super().__init__(label, about, id=id)
        self.value = value

    def line(self) -> Content:
        mark = ("[✓] ", "bold $success") if self.value else ("[ ] ", "$text-muted")
        line = Content.assemble(mark, self.read(self.label))
        about = self.read(self.about)
        gap = self.size.width - 2 - line.cell_length - cell_len(about)
        if self.size.width < ROOM_FOR_ABOUT or gap < 1:
            return line
        return Content.assemble(line, " " * gap, (about, "$text-muted"))

    async def action_use(self) -> None:
        self.value = not self.value
        self.changed()


class Select(Field, Generic[T]):
    def __init__(
        self,
        label: Text,
        about: Text,
        choices: Sequence[Choice[T]],
        value: T,
        *,
        id: str | None = None,
    ) -> None:
        super().__init__(label, about, id=id)
        self.choices, self.value = choices, value

    def shown(self) -> Content:
        label = next(choice.label for choice in self.choices if choice.value == self.value)
        return dropping(self.read(label))

    async def action_use(self) -> None:
        await self.app.push_screen(DropDown(self.choices, self.value, self.region), self._chosen)

    def _chosen(self, choice: Choice[T] | None) -> None:
        if choice is not None:
            self.value = choice.value
            self.changed()


class ListField(Field, Generic[T]):
    """Some things, chosen in a list that it opens."""

    value: tuple[T, ...]

    def dialog(self) -> Dialog[tuple[T, ...]]:
        raise NotImplementedError

    async def action_use(self) -> None:
        await self.app.push_screen(self.dialog(), self._chosen)

    def _chosen(self, chosen: tuple[T, ...] | None) -> None:
        if chosen is not None:
            self.take(chosen)

    def take(self, chosen: tuple[T, ...]) -> None:
        self.value = chosen
        self.changed()


def dropping(value: str) -> Content:
    """A value, with the sign that a list drops from it."""
    return Content.assemble((value, "$primary"), (" ▾", "$text-muted"))


def named_choices(name: str, values: Iterable[Word]) -> list[Choice[Word]]:
    """Worded by the messages `front.NAME-VALUE` and `front.NAME-VALUE-about`."""
    return [
        Choice(value, words(f"front.{name}-{value}"), words(f"front.{name}-{value}-about"))
        for value in values
    ]


def player_count(value: int, about: str = "front.players-about") -> Select[int]:
    counts = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    choices = [Choice(n, words("front.player-count", n=n)) for n in counts]
    return Select(words("front.players"), words(about), choices, value, id="players")


def named_select(name: str, values: Iterable[Word], value: Word) -> Select[Word]:
    label, about = words(f"front.{name}"), words(f"front.{name}-about")
    return Select(label, about, named_choices(name, values), value, id=name)
