"""The field that chooses the bots' characters, and the list that it opens."""

from collections.abc import Sequence

from rich.cells import set_cell_size
from textual.content import Content

from cosmic_tui.catalog.schema import Language, Text
from cosmic_tui.talk.cast import CAST, CharacterId
from cosmic_tui.ui.pages.fields import ListField
from cosmic_tui.ui.pages.ticks import TickList
from cosmic_tui.ui.pages.words import words

NAME_CELLS = 10
TEMPERAMENT_CELLS = 10

Cast = tuple[CharacterId, ...]


def _voice(character: CharacterId, line: str) -> Text:
    return words(f"voice-{character}.{line}")


class CastList(TickList[CharacterId]):
    """Its first row leaves the cast to chance."""

    def __init__(self, ticked: Cast) -> None:
        super().__init__(words("talk.cast"), list(CAST), ticked)

    def row(self, thing: CharacterId | None, language: Language) -> Content:
        if thing is None:
            return Content(f"     {words('talk.cast-by-chance')[language]}")
        temperament = words(f"talk.temperament-{CAST[thing].temperament}")
        return Content.assemble(
            (f" [{self.ticked.index(thing) + 1:X}] ", "bold") if thing in self.ticked else " [ ] ",
            (set_cell_size(_voice(thing, "name")[language], NAME_CELLS), "bold"),
            set_cell_size(temperament[language], TEMPERAMENT_CELLS),
            _voice(thing, "hello-1")[language],
        )

    def about(self, thing: CharacterId | None) -> Text:
        return _voice(thing, "manner") if thing else words("talk.cast-about")


class CastField(ListField[CharacterId]):
    def __init__(self, value: Sequence[CharacterId]) -> None:
        super().__init__(words("talk.cast"), words("talk.cast-about"), id="cast")
        self.value = tuple(dict.fromkeys(value))

    def shown(self) -> Content:
        if not self.value:
            return Content.styled(self.read(words("talk.cast-any")), "$text-muted")
        more = f" +{len(self.value) - 1}" if self.value[1:] else ""
        return Content.styled(self.read(_voice(self.value[0], "name")) + more, "$primary")

    def dialog(self) -> CastList:
        return CastList(self.value)
