"""Chat in a room, before its game."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input

from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wrapping import wrap
from cosmic_tui.engine.public.terms import COLOURS
from cosmic_tui.table.protocol import LONGEST_CHAT, Chat, Said
from cosmic_tui.ui.line_input import LineInput
from cosmic_tui.ui.lobby.stay import Stay
from cosmic_tui.ui.pages.fields import move_focus
from cosmic_tui.ui.pages.words import Box, Worded, words


class Lines(Worded):
    """As many of the latest as fit."""

    said: Sequence[Said] = ()

    def render(self) -> Content:
        lines = [line for said in self.said for line in wrap(self._line(said), self.size.width)]
        return Content("\n".join(lines[-self.size.height :]))

    def _line(self, said: Said) -> str:
        name = plain(said.name)
        if said.seat is None:
            name = self.read(words("server.spectator", name=name)).strip()
        elif not name:
            name = self.read(words(f"term.{COLOURS[said.seat]}"))
        return name + self.read(words("term.colon")) + plain(said.text)


class Typed(LineInput):
    BINDINGS: ClassVar[list[BindingType]] = [Binding(k, f"move({k!r})") for k in ("up", "down")]

    def __init__(self) -> None:
        super().__init__(max_length=LONGEST_CHAT)
        self.about = words("server.chat-about")

    def action_move(self, way: str) -> None:
        move_focus(self, way)


class RoomChat(Box):
    DEFAULT_CSS = """
    RoomChat {
        padding: 0 1;
        Lines { height: 10vh; min-height: 2; max-height: 8; color: $text-accent; }
    }
    """

    def __init__(self, stay: Stay) -> None:
        self._stay, self._lines, self._typed = stay, Lines(), Typed()
        super().__init__(words("server.chat"), self._lines, self._typed)

    def reword(self) -> None:
        super().reword()
        self._typed.placeholder = self.read(words("server.chat-here"))

    def show(self, said: Sequence[Said]) -> None:
        self._lines.said = said
        self._lines.refresh()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._typed.clear()
        if event.value.strip():
            self._stay.send(Chat(event.value))
