"""The field that chooses the boxes, and the list that it opens."""

from collections import Counter

from rich.cells import set_cell_size
from textual.content import Content

from cosmic_tui.catalog.boxes import SETS, USUAL_SETS, in_order
from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Language, Text
from cosmic_tui.ui.pages.fields import ListField, dropping
from cosmic_tui.ui.pages.ticks import TickList
from cosmic_tui.ui.pages.words import words

NAME_CELLS = 24

Sets = tuple[str, ...]


def _name(box: str) -> Text:
    return words(f"reference.set-{box}")


class SetList(TickList[str]):
    """Its first row ticks every box, or if they are all ticked the usual ones."""

    def __init__(self, catalog: Catalog, ticked: Sets) -> None:
        super().__init__(words("front.sets"), SETS, ticked)
        self._aliens = Counter(alien.set for alien in catalog.of_kind("alien"))

    def row(self, thing: str | None, language: Language) -> Content:
        ticked = thing in self.ticked or len(self.ticked) == len(SETS)
        name = _name(thing) if thing else words("front.sets-all")
        count = self._aliens[thing] if thing else self._aliens.total()
        return Content.assemble(
            (" [✓] ", "bold") if ticked else " [ ] ",
            (set_cell_size(name[language], NAME_CELLS), "bold"),
            words("front.sets-aliens", n=count)[language],
        )

    def about(self, thing: str | None) -> Text:
        return words("front.sets-about")

    def tick_first_row(self) -> None:
        self.ticked = list(USUAL_SETS if len(self.ticked) == len(SETS) else SETS)


class SetsField(ListField[str]):
    def __init__(self, catalog: Catalog, value: Sets) -> None:
        super().__init__(words("front.sets"), words("front.sets-about"), id="sets")
        self._catalog, self.value = catalog, value

    def shown(self) -> Content:
        names = [self.read(_name(box)) for box in self.value]
        told = self.read(words("front.sets-and")).join(names)
        if self.value == SETS:
            told = self.read(words("front.sets-all"))
        elif len(names) > len(USUAL_SETS):
            told = f"{names[0]} +{len(names) - 1}"
        return dropping(told)

    def dialog(self) -> SetList:
        return SetList(self._catalog, self.value)

    def take(self, chosen: Sets) -> None:
        """A game needs some box, so with none ticked nothing changes."""
        if chosen:
            super().take(in_order(chosen))
