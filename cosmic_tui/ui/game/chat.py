"""The line on which a player types to the table."""

from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Label

from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.protocol import LONGEST_CHAT, Chat
from cosmic_tui.ui.game.scene import Scene
from cosmic_tui.ui.line_input import LineInput


class ChatLine(Widget):
    """While it is open it has the keys, whatever question arrives."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close"),
        Binding("tab,down", "address(1)"),
        Binding("shift+tab,up", "address(-1)"),
    ]

    @dataclass
    class Done(Message):
        chat: Chat | None

    def __init__(self) -> None:
        super().__init__()
        self._label = Label()
        self._input = LineInput(max_length=LONGEST_CHAT, disabled=True)
        self._to: Seat | None = None
        self._by: Seat | None = None

    def compose(self) -> ComposeResult:
        yield self._label
        yield self._input

    def open(self, scene: Scene) -> None:
        self._to, self._by = None, scene.view.seat if scene.shared else None
        self.reword(scene)
        self.display = True
        self._input.disabled = False
        self.screen.set_focus(self._input)

    def abandon(self) -> None:
        """What was typed behind a curtain goes when the curtain falls."""
        if self._by is not None:
            self._input.clear()
            if self.display:
                self.action_close()

    def reword(self, scene: Scene) -> None:
        self._scene = scene
        to = scene.text("chat-all") if self._to is None else scene.text("chat-to", who=self._to)
        self._label.update(Content.from_rich_text(to))
        self._input.placeholder = scene.words("screen.chat-keys")

    def action_address(self, by: int) -> None:
        frame = self._scene.frame
        people = [n for n, seat in enumerate(frame.seats) if not seat.bot and n not in frame.mine]
        choices = [None, *(people if frame.mine else ())]
        now = choices.index(self._to) if self._to in choices else 0
        self._to = choices[(now + by) % len(choices)]
        self.reword(self._scene)

    def action_close(self, chat: Chat | None = None) -> None:
        self.screen.set_focus(None)
        self._input.disabled = True
        self.display = False
        self.post_message(self.Done(chat))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._input.clear()
        self.action_close(Chat(event.value, self._to, self._by) if event.value.strip() else None)
