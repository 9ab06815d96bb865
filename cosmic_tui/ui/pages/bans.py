"""The field that keeps aliens out of a deal, and the list that it opens."""

from collections.abc import Sequence
from typing import ClassVar

from textual.content import Content

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.ui.pages.card_list import NONE, CardList
from cosmic_tui.ui.pages.fields import ListField
from cosmic_tui.ui.pages.words import words


class BanList(CardList):
    KEYS: ClassVar[dict[str, str]] = {"enter": "tick", "escape": "back"}

    def __init__(self, catalog: Catalog, banned: Sequence[str]) -> None:
        above = {NONE: words("front.ban-none")}
        super().__init__(catalog, words("front.ban-aliens"), ["alien"], banned, above, several=True)

    def mark(self, card: str) -> str:
        return "✗"


class BansField(ListField[str]):
    LIST: ClassVar[type[BanList]] = BanList

    def __init__(self, catalog: Catalog, value: Sequence[str]) -> None:
        super().__init__(words("front.bans"), words("front.bans-about"), id="bans")
        self._catalog, self.value = catalog, tuple(value)

    def shown(self) -> Content:
        if not self.value:
            return Content.styled(self.read(words("front.no-bans")), "$text-muted")
        first, several = self._catalog[self.value[0]].name, words("front.aliens", n=len(self.value))
        return Content.styled(self.read(several if self.value[1:] else first), "$primary")

    def dialog(self) -> BanList:
        return self.LIST(self._catalog, self.value)
