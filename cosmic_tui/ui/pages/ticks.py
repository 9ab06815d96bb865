"""A list in which several things are ticked."""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from cosmic_tui.catalog.schema import Language, Text
from cosmic_tui.ui.dialog import Dialog
from cosmic_tui.ui.keys import KeyLine
from cosmic_tui.ui.pages.words import NOTHING, Box, Prose, key_labels
from cosmic_tui.ui.pointing import PointingList

T = TypeVar("T")


class TickList(Dialog[tuple[T, ...]], Generic[T]):
    """Gives them in the order in which they were ticked. Its first row, None, acts on them all."""

    DEFAULT_CSS = """
    TickList {
        align: center middle;
        background: transparent;
        Box { width: 76; max-width: 100%; background: $surface; border: round $border; }
        OptionList, OptionList:focus {
            height: auto;
            max-height: 16;
            scrollbar-size-vertical: 1;
            background: $surface;
            text-wrap: nowrap;
            text-overflow: ellipsis;
        }
        Prose { height: 4; padding: 1 1 0 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "tick", priority=True),
        Binding("up", "move('cursor_up')", priority=True),
        Binding("down", "move('cursor_down')", priority=True),
    ]
    KEYS: ClassVar[dict[str, str]] = {"enter": "choose", "escape": "back"}

    def __init__(self, title: Text, things: Sequence[T], ticked: Sequence[T]) -> None:
        super().__init__()
        self._title = title
        self._rows: list[T | None] = [None, *things]
        self.ticked = list(ticked)
        self._list = PointingList(compact=True)
        self._about = Prose(NOTHING)
        self._keys = KeyLine()

    def row(self, thing: T | None, language: Language) -> Content:
        raise NotImplementedError

    def about(self, thing: T | None) -> Text:
        raise NotImplementedError

    def tick_first_row(self) -> None:
        self.ticked.clear()

    def compose(self) -> ComposeResult:
        yield Box(self._title, self._list, self._about, self._keys)

    def on_mount(self) -> None:
        self.set_focus(self._list)

    def set_language(self, language: Language) -> None:
        self._language: Language = language
        self._keys.show(key_labels(self.KEYS, language))
        self._fill()

    @property
    def at(self) -> T | None:
        return self._rows[self._list.highlighted or 0]

    def _fill(self) -> None:
        at = self._list.highlighted or 0
        self._list.set_options(self.row(thing, self._language) for thing in self._rows)
        self._list.highlighted = at

    def on_option_list_option_highlighted(self) -> None:
        self._about.show(self.about(self.at))

    def on_option_list_option_selected(self) -> None:
        self.action_tick()

    async def action_move(self, move: str) -> None:
        await self._list.run_action(move)

    def action_tick(self) -> None:
        thing = self.at
        if thing is None:
            self.tick_first_row()
        elif thing in self.ticked:
            self.ticked.remove(thing)
        else:
            self.ticked.append(thing)
        self._fill()

    def action_close(self) -> None:
        self.finish(tuple(self.ticked))
