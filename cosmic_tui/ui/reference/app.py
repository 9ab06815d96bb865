"""The browser on its own, for `cosmic cards`."""

from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.search import Filters
from cosmic_tui.ui.reference.screen import ReferenceScreen


class ReferenceApp(App[None]):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f2", "language"),
        Binding("ctrl+c", "quit", priority=True),
    ]

    def __init__(self, catalog: Catalog, language: Language, filters: Filters) -> None:
        super().__init__()
        self.reference = ReferenceScreen(catalog, language, filters=filters)

    async def on_mount(self) -> None:
        await self.push_screen(self.reference, self.exit)

    def action_language(self) -> None:
        self.reference.set_language("en" if self.reference.say.language == "ja" else "ja")
