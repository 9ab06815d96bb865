"""The fields for a game's variants and its line-up, and the lists that they open."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import set_cell_size
from textual.binding import Binding, BindingType
from textual.content import Content

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Language, Text
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.ui.pages.fields import ListField, dropping
from cosmic_tui.ui.pages.ticks import TickList
from cosmic_tui.ui.pages.words import NOTHING, said, words

NAME_CELLS = 24


class EntryList(TickList[str]):
    """Entries of the reference, which F1 opens. `name` is that of its messages in `front`."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("f1", "read")]
    KEYS: ClassVar[dict[str, str]] = {"enter": "choose", "f1": "read", "escape": "back"}

    def __init__(
        self, catalog: Catalog, name: str, entries: Sequence[str], ticked: Sequence[str]
    ) -> None:
        super().__init__(words(f"front.{name}"), entries, ticked)
        self._catalog, self._about_all = catalog, words(f"front.{name}-about")

    def row(self, thing: str | None, language: Language) -> Content:
        ticked = thing in self.ticked if thing else not self.ticked
        mark = (" [✓] ", "bold") if ticked else " [ ] "
        if thing is None:
            return Content.assemble(mark, (words("front.none")[language], "bold"))
        entry = self._catalog[thing]
        name = set_cell_size(entry.name[language], NAME_CELLS)
        return Content.assemble(mark, (name, "bold"), (entry.summary or NOTHING)[language])

    def about(self, thing: str | None) -> Text:
        if thing is None:
            return self._about_all
        entry = self._catalog[thing]
        if entry.aliens:
            return said(message("reference.line-up-text", aliens=entry.aliens), self._catalog)
        return entry.summary or NOTHING

    def action_read(self) -> None:
        from cosmic_tui.ui.reference import ReferenceScreen

        if self.at:
            _ = self.app.push_screen(ReferenceScreen(self._catalog, self._language, card=self.at))


class LineUpList(EntryList):
    """The first choice closes it."""

    def action_tick(self) -> None:
        self.finish((self.at,) if self.at else ())


class EntriesField(ListField[str]):
    """`value` is those of `entries` that are chosen."""

    LIST: ClassVar[type[EntryList]] = EntryList

    def __init__(
        self, catalog: Catalog, name: str, entries: Sequence[str], chosen: Sequence[str]
    ) -> None:
        super().__init__(words(f"front.{name}"), words(f"front.{name}-about"), id=name)
        self._catalog, self._kind, self._entries = catalog, name, entries
        self.value = tuple(entry for entry in entries if entry in chosen)

    def told(self) -> Text:
        return words("front.variants-on", n=len(self.value))

    def shown(self) -> Content:
        return dropping(self.read(self.told() if self.value else words("front.none")))

    def dialog(self) -> EntryList:
        return self.LIST(self._catalog, self._kind, self._entries, self.value)

    def take(self, chosen: tuple[str, ...]) -> None:
        if set(chosen) != set(self.value):
            super().take(tuple(entry for entry in self._entries if entry in chosen))


class LineUpField(EntriesField):
    LIST = LineUpList

    def __init__(self, catalog: Catalog, chosen: Sequence[str]) -> None:
        line_ups = [entry.id for entry in catalog.of_kind("line-up")]
        super().__init__(catalog, "line-up", line_ups, chosen)

    def told(self) -> Text:
        return self._catalog[self.value[0]].name
