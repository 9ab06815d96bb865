"""What the cardboard tools share: a line that says what to do, cards to read, and the keys."""

from collections.abc import Sequence
from typing import ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.screen import Screen

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Language, Text
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.ui.app import CosmicApp
from cosmic_tui.ui.keys import KeyLine
from cosmic_tui.ui.pages.words import NOTHING, Prose
from cosmic_tui.ui.reference.entry_pane import EntryPane

MOST_SHEETS = 2


class Sheet(EntryPane, can_focus=False):
    def action_follow(self) -> None:
        """It stays at its card, as there is no way back here."""


class SheetsScreen(Screen[None]):
    DEFAULT_CSS = """
    SheetsScreen {
        overflow: hidden;
        #heading { padding: 0 1; background: $surface; text-style: bold; }
        #notice { height: 1fr; margin: 1 2; content-align: center middle; }
        #sheets { height: 1fr; }
        Sheet {
            width: 1fr;
            height: 1fr;
            padding-left: 1;
            border: round $border-blurred;
            background: $background;
            scrollbar-size-vertical: 1;
        }
        KeyLine { dock: bottom; height: 1; background: $surface; }
    }
    .-upright SheetsScreen #sheets { layout: vertical; }
    """
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close"),
        Binding("up", "scroll(-3)"),
        Binding("down", "scroll(3)"),
        Binding("pageup", "scroll(-12)"),
        Binding("pagedown", "scroll(12)"),
    ]

    def __init__(self, catalog: Catalog) -> None:
        super().__init__()
        self.catalog, self._say = catalog, Wording(catalog)
        self._heading, self._notice = Prose(id="heading"), Prose(id="notice")
        self._sheets = [Sheet(self._say) for _ in range(MOST_SHEETS)]
        self._row = Horizontal(*self._sheets, id="sheets")
        self._keys = KeyLine()

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._notice, self._row, self._keys)

    def on_mount(self) -> None:
        self.set_language(cast(CosmicApp, self.app).language)

    def set_language(self, language: Language) -> None:
        self._say.language = language
        self.redraw()

    def redraw(self) -> None:
        raise NotImplementedError

    def show(
        self, heading: Text, keys: dict[str, str], cards: Sequence[str], notice: Text = NOTHING
    ) -> None:
        """`keys` has, by key, the end of its message `cardboard.key-…`."""
        self._heading.show(heading)
        self._notice.show(notice)
        self._notice.display, self._row.display = not cards, bool(cards)
        for nth, sheet in enumerate(self._sheets):
            sheet.display = nth < len(cards)
            sheet.show(self.catalog[cards[nth]] if sheet.display else None)
        keys = {**keys, "escape": "close"}
        self._keys.show({key: self._say(f"cardboard.key-{does}") for key, does in keys.items()})

    def action_scroll(self, lines: int) -> None:
        for sheet in self._sheets:
            sheet.scroll_relative(y=lines, animate=False)

    def action_close(self) -> None:
        if self.is_active:
            _ = self.dismiss()
