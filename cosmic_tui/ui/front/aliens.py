"""Fields that name aliens, and the searchable list that they open."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.preferences import UNPLAYED
from cosmic_tui.ui.pages.bans import BanList, BansField
from cosmic_tui.ui.pages.card_list import NONE, CardList
from cosmic_tui.ui.pages.fields import ListField
from cosmic_tui.ui.pages.words import NOTHING, words


class ReadableList(CardList):
    """F1 opens the entry at the cursor."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("f1", "read")]
    KEYS: ClassVar[dict[str, str]] = {"enter": "choose", "f1": "read", "escape": "back"}

    def action_read(self) -> None:
        from cosmic_tui.ui.reference import ReferenceScreen

        if self.at and self.at in self.catalog:
            _ = self.app.push_screen(ReferenceScreen(self.catalog, self.language, card=self.at))


class ReadableBanList(ReadableList, BanList):
    KEYS: ClassVar[dict[str, str]] = ReadableList.KEYS | BanList.KEYS


class ReadableBansField(BansField):
    LIST = ReadableBanList


class AlienField(ListField[str]):
    """One seat's alien. `unplayed` puts that on offer too, where the record is at hand."""

    def __init__(self, catalog: Catalog, value: Sequence[str], *, unplayed: bool = False) -> None:
        super().__init__(NOTHING, words("front.alien-about"))
        self.catalog, self.value, self._unplayed = catalog, tuple(value), unplayed

    def shown(self) -> Content:
        if not self.value:
            return Content.styled(self.read(words("front.alien-dealt")), "$text-muted")
        alien = self.value[0]
        name = words("front.alien-unplayed") if alien == UNPLAYED else self.catalog[alien].name
        return Content.styled(self.read(name), "$primary")

    def dialog(self) -> ReadableList:
        above = {NONE: words("front.alien-dealt-row")}
        if self._unplayed:
            above[UNPLAYED] = words("front.alien-unplayed-row")
        return ReadableList(self.catalog, words("front.pick-alien"), ["alien"], self.value, above)
