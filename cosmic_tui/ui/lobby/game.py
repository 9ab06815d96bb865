"""The game screen at a server's table."""

from pathlib import Path

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from cosmic_tui.catalog.loading import load
from cosmic_tui.catalog.schema import Language
from cosmic_tui.hosting.messages import Seated
from cosmic_tui.table.protocol import (
    Frame,
    Notice,
    Over,
    Recall,
    Recording,
    Said,
    ScreenLink,
    Update,
)
from cosmic_tui.ui.game import GameScreen
from cosmic_tui.ui.game.forms.choosing import my_poll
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
        self.open_replay = self._ask_for_replay
        self._replay_at = 0
        self._replay: GameScreen | None = None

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
        if isinstance(update, Recording):
            self._open_replay(update)
        elif isinstance(update, Frame) and (my_poll(update) or not isinstance(update.prompt, Over)):
            self._close_replay()  # A rematch would go by unseen behind it.
        super().take(update)

    def _ask_for_replay(self, line: int) -> None:
        self._replay_at = line
        self.send(Recall())

    def _open_replay(self, recording: Recording) -> None:
        # These bring in the engine, which a guest's process otherwise does without.
        from cosmic_tui.table.saves.files import SaveError
        from cosmic_tui.table.saves.replay import Replay
        from cosmic_tui.ui.playing import ReplayScreen

        if not self.is_active or self._replay in self.app.screen_stack:
            return
        try:
            replay = Replay(Path(recording.name), recording.save)
        except SaveError as error:
            self.take(Notice(error.message, "error"))
        else:
            self._replay = ReplayScreen(replay, line=self._replay_at, plays_on=False)
            _ = self.app.push_screen(self._replay)

    def _close_replay(self) -> None:
        while self._replay in self.app.screen_stack:
            _ = self.app.pop_screen()
        self._replay = None

    def _toggle_tag(self) -> None:
        self._tag.display = not self._tag.display
