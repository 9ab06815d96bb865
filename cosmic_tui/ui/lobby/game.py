"""The game screen at a server's table."""

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from cosmic_tui.catalog.loading import load
from cosmic_tui.catalog.schema import Language
from cosmic_tui.hosting.messages import Seated
from cosmic_tui.table.protocol import Said, ScreenLink, Update
from cosmic_tui.ui.game import GameScreen
from cosmic_tui.ui.pages.words import words


class HostedGame(GameScreen):
    """With chat. A player without a key has the seat code in sight, so a drop leaves it there."""

    DEFAULT_CSS = """
    HostedGame { layers: table above; }
    HostedGame #seat-code {
        layer: above;
        dock: bottom;
        offset: 2 -1;
        width: auto;
        padding: 0 1;
        color: $text-muted;
    }
    """

    def __init__(self, link: ScreenLink, seated: Seated, *, bell: bool) -> None:
        super().__init__(link, load(seated.cards), chat=True, bell=bell)
        self._code = seated.code
        self._tag = Static(id="seat-code")
        self._tag.display = self._code is not None and not seated.has_key
        self.toggle_code = self._toggle_tag if self._code else None

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self._tag

    def on_mount(self) -> None:
        self.set_language(self.cosmic.language)

    def set_language(self, language: Language) -> None:
        super().set_language(language)
        self._tag.update(Content(words("server.code-is", code=self._code or "")[language]))

    def take(self, update: Update) -> None:
        """A spectator is marked as one, and so cannot pass for a player by taking their name."""
        if isinstance(update, Said) and update.seat is None:
            signed = words("server.spectator", name=update.name)[self.cosmic.language]
            update = replace(update, name=signed.strip())
        super().take(update)

    def _toggle_tag(self) -> None:
        self._tag.display = not self._tag.display
