"""Small windows over the table: a menu, and help."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from cosmic_tui.catalog.names import fold
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.wrapping import wrap_text
from cosmic_tui.ui.dialog import Dialog
from cosmic_tui.ui.game.style import STYLE
from cosmic_tui.ui.line_input import LineInput
from cosmic_tui.ui.pointing import PointingList

LONGEST_SEARCH = 60
HELP_WIDTH = 72
HELP_FRAME = 5  # its border, padding and scroll bar

Listing = tuple[Text, Sequence[tuple[str, Text]]]  # a title; ids with labels
# Both are called again when the language changes.
Entries = Callable[[], Listing]
Page = Callable[[], tuple[Text, Sequence[Text]]]  # a title; paragraphs


class Menu(Dialog[str]):
    """Gives the id of the entry chosen."""

    DEFAULT_CSS = STYLE
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
    ]

    def __init__(self, entries: Entries, *, searchable: bool = False) -> None:
        super().__init__()
        self._entries = entries
        self._search = LineInput(max_length=LONGEST_SEARCH)
        self._search.display = searchable
        self._list = PointingList(compact=True)
        self.set_class(searchable, "-searchable")

    def compose(self) -> ComposeResult:
        yield Vertical(self._search, self._list)

    def on_mount(self) -> None:
        (self._search if self._search.display else self._list).focus()

    def set_language(self, language: Language) -> None:
        self._fill()

    def on_input_changed(self) -> None:
        self._fill()

    def on_input_submitted(self) -> None:
        self._list.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.finish(event.option.id)

    def action_move(self, by: int) -> None:
        (self._list.action_cursor_down if by > 0 else self._list.action_cursor_up)()

    def _fill(self) -> None:
        title, entries = self._entries()
        self.query_one(Vertical).border_title = Content.from_rich_text(title)
        words = fold(self._search.value).split()
        self._list.set_options(
            Option(Content(f" {label.plain}"), key)
            for key, label in entries
            if all(word in fold(f"{label.plain} {key}") for word in words)
        )
        self._list.highlighted = 0


def _hanging(paragraph: Text, width: int) -> list[Text]:
    """One that starts with spaces keeps that indent on every line."""
    indent = len(paragraph.plain) - len(paragraph.plain.lstrip(" "))
    return [Text(" " * indent) + line for line in wrap_text(paragraph[indent:], width - indent)]


class Help(Dialog[None]):
    DEFAULT_CSS = STYLE
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,question_mark,f1,q", "close")]

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page

    def compose(self) -> ComposeResult:
        yield VerticalScroll(Static())

    def on_click(self, event: events.Click) -> None:
        self.action_close()

    def on_resize(self) -> None:
        self.on_mount()

    def set_language(self, language: Language) -> None:
        title, paragraphs = self._page()
        self.query_one(VerticalScroll).border_title = Content.from_rich_text(title)
        width = min(HELP_WIDTH, self.app.size.width - HELP_FRAME)
        lines = [line for paragraph in paragraphs for line in _hanging(paragraph, width)]
        self.query_one(Static).update(Content.from_rich_text(Text("\n").join(lines)))
