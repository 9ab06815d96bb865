"""What the front screens share: a heading, help for whatever has the focus, and the keys."""

from typing import ClassVar, TypeVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widget import Widget

from cosmic_tui.catalog.schema import Language, Text
from cosmic_tui.ui.app import CosmicApp
from cosmic_tui.ui.keys import KeyLine
from cosmic_tui.ui.pages.words import NOTHING, Prose, key_labels

Result = TypeVar("Result")


class Page(Screen[Result]):
    """A subclass gives its `body`. Esc dismisses it with no result."""

    DEFAULT_CSS = """
    Page {
        align: center middle;
        overflow: hidden;
        #heading { dock: top; height: 1; padding: 0 1; background: $surface; text-style: bold; }
        KeyLine { dock: bottom; height: 1; background: $surface; }
        #sheet { height: auto; max-height: 100%; max-width: 116; scrollbar-size-vertical: 1; }
        #about { height: 4; padding: 0 1; border: round $border-blurred; }
        #trouble { padding: 0 1; color: $warning; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back")]
    KEYS: ClassVar[dict[str, str]] = {"enter": "change", "down": "move", "escape": "back"}

    def __init__(self, heading: Text) -> None:
        super().__init__()
        self._heading = heading
        self.about = Prose(id="about")
        self.trouble = Prose(id="trouble")
        self.keys = KeyLine()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Prose(self._heading, id="heading")
        yield VerticalScroll(*self.body(), id="sheet", can_focus=False)
        yield self.keys

    def on_mount(self) -> None:
        self.set_language(cast(CosmicApp, self.app).language)
        if first := self.first_focus():
            self.set_focus(first)

    def first_focus(self) -> Widget | None:
        return next((widget for widget in self.query("*") if widget.can_focus), None)

    def set_language(self, language: Language) -> None:
        self.keys.show(key_labels(self.KEYS | {"f2": "language"}, language))

    def on_descendant_focus(self) -> None:
        self.about.show(getattr(self.focused, "about", self.about.text))

    def complain(self, trouble: Text | None) -> None:
        self.trouble.show(trouble or NOTHING)

    def action_back(self) -> None:
        if self.is_active:
            _ = self.dismiss()
