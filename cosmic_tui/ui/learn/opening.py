"""The whole game in three lines."""

from collections.abc import Awaitable, Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import HorizontalGroup

from cosmic_tui.catalog.schema import Text
from cosmic_tui.ui.pages.fields import Action
from cosmic_tui.ui.pages.page import Page
from cosmic_tui.ui.pages.words import Box, Prose, as_is, words

LINES = ("goal", "encounter", "alien")


class OpeningScreen(Page[None]):
    """`start` opens the game, or returns why it could not."""

    DEFAULT_CSS = """
    OpeningScreen {
        #sheet { width: 78; }
        Box { padding: 1 2 0 1; border: round $border; }
        HorizontalGroup { margin-bottom: 1; }
        HorizontalGroup Prose { width: 1fr; }
        HorizontalGroup #number { width: 4; padding-left: 1; color: $accent; text-style: bold; }
        #coach { padding: 1 3; color: $text-muted; }
        Action { width: 22; margin: 0 28; }
    }
    """
    KEYS: ClassVar[dict[str, str]] = {"enter": "choose", "escape": "back"}

    def __init__(self, start: Callable[[], Awaitable[Text | None]]) -> None:
        super().__init__(words("front.learn"))
        self._open_game = start

    def body(self) -> ComposeResult:
        lines = (
            HorizontalGroup(Prose(as_is(str(number)), id="number"), Prose(words(f"learn.{line}")))
            for number, line in enumerate(LINES, 1)
        )
        yield Box(words("learn.in-brief"), *lines)
        yield Prose(words("learn.coach"), id="coach")
        yield Action(words("learn.begin"), self._begin)
        yield self.trouble

    async def _begin(self) -> None:
        self.complain(await self._open_game())
