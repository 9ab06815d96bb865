"""What every screen stands on: the language, the look, and a notice in too small a window."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.driver import Driver
from textual.filter import LineFilter
from textual.geometry import Size
from textual.reactive import var
from textual.screen import Screen
from textual.widgets import Static

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.hosting.limits import UPRIGHT_WINDOW, USUAL_WINDOW
from cosmic_tui.ui import palette
from cosmic_tui.ui.ascii import AsciiFilter
from cosmic_tui.ui.driver import mended


def drawn_size(window: Size) -> Size:
    """The window, or if it is too small, the usual one."""
    fits = (window.width >= w and window.height >= h for w, h in (USUAL_WINDOW, UPRIGHT_WINDOW))
    return window if any(fits) else Size(*map(max, window, USUAL_WINDOW))


class TooSmall(Screen[None]):
    DEFAULT_CSS = """
    TooSmall { align: center middle; }
    TooSmall Static { text-align: center; }
    """

    def __init__(self, owner: "CosmicApp") -> None:
        super().__init__()
        self.owner = owner

    def compose(self) -> ComposeResult:
        yield Static()

    def on_resize(self) -> None:
        self.set_language(self.owner.language)

    def set_language(self, language: Language) -> None:
        sizes = (self.app.size, USUAL_WINDOW, UPRIGHT_WINDOW)
        now, least, upright = ("x".join(map(str, size)) for size in sizes)
        notice = Wording(Catalog(()), language)(
            "screen.too-small", now=now, least=least, upright=upright
        )
        self.query_one(Static).update(Content(notice))


class CosmicApp(App[None]):
    """Set `language`, `ascii`, `motion` or `theme` ("dark", "light") at any time.

    A screen with a `set_language(language)` method has it called when the language or the look
    changes.
    """

    TITLE = "Cosmic Encounter"
    CSS = Path(__file__).with_name("upright.tcss").read_text("utf-8")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f2", "switch_language", show=False, priority=True),
    ]

    owns_files: ClassVar[bool] = (
        False  # A guest's screens run on the host, and must not write there.
    )

    language: var[Language] = var[Language]("en", init=False)
    ascii = var(False, init=False)
    motion = var(True)

    def __init__(
        self,
        *,
        language: Language = "en",
        theme: str = "dark",
        ascii: bool = False,
        motion: bool = True,
    ) -> None:
        if os.getenv("NO_COLOR") == "":  # It means nothing, but Textual would obey it.
            del os.environ["NO_COLOR"]
        # Only in ANSI mode does Textual leave colour out; otherwise it paints in greys.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.few_colours = self.no_color or self.console.color_system in ("standard", "windows")
        self._ascii_filter = AsciiFilter()
        self.fault: Exception | None = None  # what ended it
        self._only_ascii = self._only_english = False
        for dark in (True, False):
            self.register_theme(palette.theme(dark=dark, coloured=not self.no_color))
        self.theme = theme
        self.set_reactive(CosmicApp.language, language)
        self.set_reactive(CosmicApp.ascii, ascii)
        self.set_reactive(CosmicApp.motion, motion)
        self.watch_motion(motion)

    @property
    def palette(self) -> palette.Palette:
        if self.current_theme.dark:
            return palette.DARK_16 if self.few_colours else palette.DARK
        return palette.LIGHT_16 if self.few_colours else palette.LIGHT

    def get_driver_class(self) -> type[Driver]:
        return mended(super().get_driver_class())

    def _handle_exception(self, error: Exception) -> None:
        self.fault = self.fault or error
        super()._handle_exception(error)

    def keep_to_ascii(self, *, japanese: bool) -> None:
        """For a terminal that is not UTF-8, whatever the settings say. Call it before running."""
        self._only_ascii, self._only_english = True, not japanese
        self.set_reactive(CosmicApp.ascii, True)
        if not japanese:
            self.set_reactive(CosmicApp.language, "en")

    def validate_ascii(self, ascii: bool) -> bool:
        return ascii or self._only_ascii

    def validate_language(self, language: Language) -> Language:
        if language != "en" and self._only_english:
            self.notify(Wording(Catalog(()), "en")("front.not-unicode"), markup=False)
            return "en"
        return language

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii_filter] if self.ascii else filters

    def open_url(self, url: str, *, new_tab: bool = True) -> None:
        """Never: over SSH the browser would open on the host."""

    def action_switch_language(self) -> None:
        self.language = "ja" if self.language == "en" else "en"

    def watch_language(self) -> None:
        for screen in self.screen_stack:
            if screen.is_mounted and (set_language := getattr(screen, "set_language", None)):
                set_language(self.language)

    def watch_theme(self) -> None:
        self.watch_language()

    def watch_ascii(self) -> None:
        self.watch_language()
        for screen in self.screen_stack:
            for widget in screen.walk_children(with_self=True):
                widget.refresh()

    def watch_motion(self, motion: bool) -> None:
        self.animation_level = "full" if motion else "none"

    def on_resize(self, event: events.Resize) -> None:
        self.call_later(self._mind_size)

    def on_ready(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self._mind_size())
        self._mind_size()

    def _mind_size(self) -> None:
        if not self.screen_stack:
            return
        self.set_class(self.size.width < USUAL_WINDOW[0], "-upright")
        small = drawn_size(self.size) != self.size
        told = isinstance(self.screen, TooSmall)
        if small and not told:
            _ = self.push_screen(TooSmall(self))
        elif told and not small:
            _ = self.pop_screen()
