"""The record: games and wins, one person at a time."""

from functools import partial
from typing import ClassVar

from rich.text import Text as RichText
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.table.saves.stats import Stats
from cosmic_tui.ui.pages.fields import Select
from cosmic_tui.ui.pages.page import Page
from cosmic_tui.ui.pages.picker import Choice
from cosmic_tui.ui.pages.words import NOTHING, Box, Worded, in_both, words
from cosmic_tui.ui.record_text import called, page


class RecordPage(Worded):
    DEFAULT_CSS = "RecordPage { height: auto; }"

    def __init__(self, stats: Stats, catalog: Catalog) -> None:
        super().__init__()
        self._stats, self._catalog = stats, catalog
        self.person = 0

    def _lines(self, width: int) -> list[RichText]:
        shown = self._stats.people[self.person : self.person + 1]
        return page(self._stats, shown, Wording(self._catalog, self.cosmic.language), width)

    def get_content_height(self, container: object, viewport: object, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return Content.from_rich_text(RichText("\n").join(self._lines(self.size.width)))


class RecordScreen(Page[None]):
    DEFAULT_CSS = """
    RecordScreen {
        #sheet { height: 100%; max-height: 100%; }
        Box { height: 1fr; }
        #whose { width: 37; margin-bottom: 1; }
        #page { padding: 0 1; scrollbar-size-vertical: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, f"scroll({how!r})", priority=True)
        for key, how in {
            "up": "scroll_up",
            "down": "scroll_down",
            "pageup": "page_up",
            "pagedown": "page_down",
        }.items()
    ]

    def __init__(self, stats: Stats, catalog: Catalog) -> None:
        super().__init__(words("front.record"))
        names = [
            Choice(number, in_both(partial(called, person), catalog))
            for number, person in enumerate(stats.people)
        ]
        self._whose = Select(words("record.whose"), NOTHING, names, 0, id="whose")
        self._page = RecordPage(stats, catalog)
        self._window = VerticalScroll(self._page, id="page", can_focus=False)
        self._several = len(names) > 1

    def body(self) -> ComposeResult:
        whose = [self._whose] if self._several else []
        yield Box(words("record.heading"), *whose, self._window)

    def set_language(self, language: Language) -> None:
        keys = {"down": "record.key-scroll", "escape": "front.key-back", "f2": "front.key-language"}
        keys = {"enter": "record.whose"} | keys if self._several else keys
        self.keys.show({key: words(does)[language] for key, does in keys.items()})

    def on_field_changed(self) -> None:
        self._page.person = self._whose.value
        self._page.refresh(layout=True)

    async def action_scroll(self, how: str) -> None:
        await self._window.run_action(how)
