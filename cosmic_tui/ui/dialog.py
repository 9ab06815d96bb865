"""What the small windows over a screen share."""

from typing import ClassVar, TypeVar, cast

from textual import events
from textual.binding import Binding, BindingType
from textual.screen import ModalScreen

from cosmic_tui.catalog.schema import Language
from cosmic_tui.ui.app import CosmicApp

Result = TypeVar("Result")


class Dialog(ModalScreen[Result]):
    """Esc closes it with no result, and so does a click beside it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close")]

    def set_language(self, language: Language) -> None:
        """Fill it with its words, unless its widgets see to their own."""

    def on_mount(self) -> None:
        self.set_language(cast(CosmicApp, self.app).language)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_close()

    def action_close(self) -> None:
        self.finish(None)

    def finish(self, result: Result | None) -> None:
        """Once only, since `dismiss` pops whichever screen is on top."""
        if self.is_active:
            _ = self.dismiss(result)
