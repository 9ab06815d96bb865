"""The browser on its own, for `cosmic cards`."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.search import Filters
from cosmic_tui.ui.app import CosmicApp
from cosmic_tui.ui.reference.screen import ReferenceScreen


class ReferenceApp(CosmicApp):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, catalog: Catalog, language: Language, filters: Filters) -> None:
        super().__init__(language=language)
        self.reference = ReferenceScreen(catalog, language, filters=filters)

    async def on_mount(self) -> None:
        await self.push_screen(self.reference, self.exit)
