"""Fields that name aliens, and the searchable list that they open."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Text
from cosmic_tui.preferences import UNPLAYED
from cosmic_tui.ui.pages.card_list import NONE, CardList
from cosmic_tui.ui.pages.fields import Field
from cosmic_tui.ui.pages.words import NOTHING, words


class AlienList(CardList):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f1", "read")]

    def __init__(
        self, catalog: Catalog, ticked: Sequence[str], *, several: bool, unplayed: bool
    ) -> None:
        above = {NONE: words("front.ban-none" if several else "front.alien-dealt-row")}
        if unplayed:
            above[UNPLAYED] = words("front.alien-unplayed-row")
        heading = words("front.ban-aliens" if several else "front.pick-alien")
        super().__init__(catalog, heading, ["alien"], ticked, above, several=several)

    def hints(self) -> dict[str, str]:
        return {"enter": "tick" if self.several else "choose", "f1": "read", "escape": "back"}

    def mark(self, card: str) -> str:
        return "✗" if self.several else "✓"

    def action_read(self) -> None:
        from cosmic_tui.ui.reference import ReferenceScreen

        if self.at and self.at in self.catalog:
            _ = self.app.push_screen(ReferenceScreen(self.catalog, self.language, card=self.at))


class AlienField(Field):
    """One seat's alien, or with a `label` the list of those that are banned."""

    def __init__(
        self,
        catalog: Catalog,
        value: Sequence[str],
        about: Text,
        label: Text = NOTHING,
        *,
        id: str | None = None,
        unplayed: bool = False,  # it is on offer, as the record is at hand
    ) -> None:
        super().__init__(label, about, id=id)
        self._unplayed = unplayed
        self.catalog, self.value = catalog, tuple(value)
        self._several = label != NOTHING

    def shown(self) -> Content:
        if not self.value:
            nothing = words("front.no-bans" if self._several else "front.alien-dealt")
            return Content.styled(self.read(nothing), "$text-muted")
        first = self.value[0]
        name = words("front.alien-unplayed") if first == UNPLAYED else self.catalog[first].name
        text = name if len(self.value) == 1 else words("front.aliens", n=len(self.value))
        return Content.styled(self.read(text), "$primary")

    async def action_use(self) -> None:
        aliens = AlienList(self.catalog, self.value, several=self._several, unplayed=self._unplayed)
        await self.app.push_screen(aliens, self._chosen)

    def _chosen(self, aliens: tuple[str, ...] | None) -> None:
        self.value = aliens or ()
        self.changed()
