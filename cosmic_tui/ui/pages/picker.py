"""The list that drops from a field."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from rich.cells import cell_len, set_cell_size
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region

from cosmic_tui.catalog.schema import Language, Text
from cosmic_tui.ui.dialog import Dialog
from cosmic_tui.ui.pages.words import NOTHING
from cosmic_tui.ui.pointing import PointingList

T = TypeVar("T")


@dataclass(frozen=True)
class Choice(Generic[T]):
    value: T
    label: Text
    about: Text = NOTHING


class DropDown(Dialog[Choice[T]]):
    DEFAULT_CSS = """
    DropDown {
        background: transparent;
        OptionList, OptionList:focus {
            height: auto;
            padding: 0;
            border: round $border;
            background: $surface;
            background-tint: transparent;
            constrain: inside inside;
            max-width: 100%;
            text-wrap: nowrap;
            text-overflow: ellipsis;
        }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "choose", priority=True),
        # As urgent as Enter, which would otherwise overtake them when keys come in a bunch.
        Binding("up", "move('cursor_up')", priority=True),
        Binding("down", "move('cursor_down')", priority=True),
    ]

    def __init__(self, choices: Sequence[Choice[T]], value: T, field: Region) -> None:
        super().__init__()
        self._choices, self._field = choices, field
        self._list = PointingList()
        self._at = [choice.value for choice in choices].index(value)

    def compose(self) -> ComposeResult:
        yield self._list

    def on_mount(self) -> None:
        self.set_focus(self._list)

    def set_language(self, language: Language) -> None:
        at = self._at if self._list.highlighted is None else self._list.highlighted
        column = max(cell_len(choice.label[language]) for choice in self._choices)
        rows = [
            Content.assemble(
                f" {set_cell_size(choice.label[language], column)} ",
                f" {choice.about[language]} " if choice.about[language] else "",
            ).stylize("bold", 0, len(choice.label[language]) + 1)
            for choice in self._choices
        ]
        self._list.set_options(rows)
        self._list.highlighted = at
        self._list.styles.width = width = max(row.cell_length for row in rows) + 2
        self._list.styles.offset = (max(self._field.right - width, 0), self._field.bottom)

    def on_option_list_option_selected(self) -> None:
        self.finish(self._choices[self._list.highlighted or 0])

    async def action_move(self, move: str) -> None:
        await self._list.run_action(move)

    def action_choose(self) -> None:
        self.on_option_list_option_selected()
