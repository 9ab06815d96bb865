"""The title screen."""

from collections.abc import Awaitable, Callable, Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.message import Message
from textual.widget import Widget

from cosmic_tui.ui.front.sky import Logo, Sky
from cosmic_tui.ui.pages.fields import Action
from cosmic_tui.ui.pages.page import Page
from cosmic_tui.ui.pages.words import NOTHING, Prose, words


class TitleScreen(Page[None]):
    """`doors` is what each entry of the menu does, by the name of its messages."""

    DEFAULT_CSS = """
    TitleScreen {
        layers: sky front;
        Sky { layer: sky; height: 100%; }
        #front { layer: front; width: 51; padding: 0 1; }
        Logo { height: 6; }
        #tagline { color: $text-muted; text-align: center; }
        #record-line { height: 2; color: $primary; text-align: center; }
        Action { width: 21; margin: 0 14; }
        #front #about { height: 2; margin-top: 1; padding: 0; border: none; text-align: center; }
        #front #trouble { padding: 0; max-height: 5; text-align: center; }
        KeyLine { layer: front; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q", "app.quit")]
    KEYS: ClassVar[dict[str, str]] = {"enter": "choose", "down": "move", "q": "quit"}

    class Shown(Message):
        pass

    def __init__(
        self, doors: Mapping[str, Callable[[], Awaitable[object]]], *, newcomer: bool
    ) -> None:
        super().__init__(NOTHING)
        self._menu = {
            name: Action(words(f"front.{name}"), door, words(f"front.{name}-about"), id=name)
            for name, door in doors.items()
        }
        self.record = Prose(id="record-line")
        self.welcome(newcomer=newcomer)

    def welcome(self, *, newcomer: bool) -> None:
        self._menu["play"].about = words("front.play-newcomer" if newcomer else "front.play-about")
        if self.focused is self._menu["play"]:
            self.about.show(self._menu["play"].about)

    def compose(self) -> ComposeResult:
        yield Sky()
        tagline = Prose(words("front.tagline"), id="tagline")
        menu = self._menu.values()
        yield VerticalGroup(
            Logo(), tagline, self.record, *menu, self.about, self.trouble, id="front"
        )
        yield self.keys

    def first_focus(self) -> Widget:
        return self._menu["play"]

    def on_screen_resume(self) -> None:
        self.post_message(self.Shown())

    def on_screen_suspend(self) -> None:
        if not self.app.screen.is_modal:
            self.complain(None)

    def action_back(self) -> None:
        """One Esc too many must not close the program."""
