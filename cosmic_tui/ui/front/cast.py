"""The field that chooses the bots' characters, and the list that it opens."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from cosmic_tui.catalog.schema import Language, Text
from cosmic_tui.talk.cast import CAST, CharacterId
from cosmic_tui.ui.dialog import Dialog
from cosmic_tui.ui.keys import KeyLine
from cosmic_tui.ui.pages.fields import Field
from cosmic_tui.ui.pages.words import NOTHING, Box, Prose, words
from cosmic_tui.ui.pointing import PointingList

NAME_CELLS = 10
TEMPERAMENT_CELLS = 10
ROWS: list[CharacterId | None] = [None, *CAST]  # the first leaves it to chance

Cast = tuple[CharacterId, ...]


def _voice(character: CharacterId, line: str) -> Text:
    return words(f"voice-{character}.{line}")


class CastList(Dialog[Cast]):
    """Gives the characters in the order in which they were ticked."""

    DEFAULT_CSS = """
    CastList {
        align: center middle;
        background: transparent;
        Box { width: 76; max-width: 100%; background: $surface; border: round $border; }
        OptionList, OptionList:focus {
            height: auto;
            background: $surface;
            text-wrap: nowrap;
            text-overflow: ellipsis;
        }
        Prose { height: 4; padding: 1 1 0 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "tick", priority=True),
        Binding("up", "move('cursor_up')", priority=True),
        Binding("down", "move('cursor_down')", priority=True),
    ]

    def __init__(self, ticked: Cast) -> None:
        super().__init__()
        self._ticked = list(ticked)
        self._list = PointingList(compact=True)
        self._manner = Prose(NOTHING)
        self._keys = KeyLine()

    def compose(self) -> ComposeResult:
        yield Box(words("talk.cast"), self._list, self._manner, self._keys)

    def on_mount(self) -> None:
        self.set_focus(self._list)

    def set_language(self, language: Language) -> None:
        self._language: Language = language
        keys = {"enter": "choose", "escape": "back"}
        self._keys.show({key: words(f"front.key-{does}")[language] for key, does in keys.items()})
        self._fill()

    def _fill(self) -> None:
        at = self._list.highlighted or 0
        self._list.set_options(map(self._row, ROWS))
        self._list.highlighted = at

    def _row(self, character: CharacterId | None) -> Content:
        language, ticked = self._language, self._ticked
        if character is None:
            return Content(f"     {words('talk.cast-by-chance')[language]}")
        temperament = words(f"talk.temperament-{CAST[character].temperament}")
        return Content.assemble(
            (f" [{ticked.index(character) + 1:X}] ", "bold") if character in ticked else " [ ] ",
            (set_cell_size(_voice(character, "name")[language], NAME_CELLS), "bold"),
            set_cell_size(temperament[language], TEMPERAMENT_CELLS),
            _voice(character, "hello-1")[language],
        )

    def on_option_list_option_highlighted(self) -> None:
        character = ROWS[self._list.highlighted or 0]
        self._manner.show(_voice(character, "manner") if character else words("talk.cast-about"))

    def on_option_list_option_selected(self) -> None:
        self.action_tick()

    async def action_move(self, move: str) -> None:
        await self._list.run_action(move)

    def action_tick(self) -> None:
        character = ROWS[self._list.highlighted or 0]
        if character is None:
            self._ticked.clear()
        elif character in self._ticked:
            self._ticked.remove(character)
        else:
            self._ticked.append(character)
        self._fill()

    def action_close(self) -> None:
        self.finish(tuple(self._ticked))


class CastField(Field):
    def __init__(self, value: Sequence[CharacterId]) -> None:
        super().__init__(words("talk.cast"), words("talk.cast-about"), id="cast")
        self.value: Cast = tuple(dict.fromkeys(value))

    def shown(self) -> Content:
        if not self.value:
            return Content.styled(self.read(words("talk.cast-any")), "$text-muted")
        more = f" +{len(self.value) - 1}" if self.value[1:] else ""
        return Content.styled(self.read(_voice(self.value[0], "name")) + more, "$primary")

    async def action_use(self) -> None:
        await self.app.push_screen(CastList(self.value), self._chosen)

    def _chosen(self, cast: Cast | None) -> None:
        self.value = cast or ()
        self.changed()
