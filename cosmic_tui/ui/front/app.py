"""The program at this keyboard. Only the title is imported before it is drawn."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec.structs import replace
from textual.binding import Binding, BindingType

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.schema import Language, Text
from cosmic_tui.catalog.text.language import speaking
from cosmic_tui.preferences import (
    UNPLAYED,
    Preferences,
    SetupChoice,
    change_preferences,
    table_setup,
)
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.ui.app import CosmicApp
from cosmic_tui.ui.front.title import TitleScreen
from cosmic_tui.ui.pages.words import as_is, in_both, said, words

if TYPE_CHECKING:
    from textual.screen import Screen

    from cosmic_tui.table.saves.shelf import Shelved
    from cosmic_tui.table.saves.stats import Stats
    from cosmic_tui.table.starting import Starter
    from cosmic_tui.table.table import Table
    from cosmic_tui.ui.game import Ending
    from cosmic_tui.ui.playing import TableScreen

FIRST_PAINT = 0.1  # seconds in which nothing competes with drawing the title


def _load_starter() -> Starter:
    from cosmic_tui.table.starting import Starter

    return Starter()


class LocalApp(CosmicApp):
    """It looks as the settings say. `language` overrules them for this run."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False)]
    owns_files = True

    def __init__(self, preferences: Preferences, language: Language | None = None) -> None:
        super().__init__(
            language=language or preferences.spoken,
            theme=preferences.theme,
            ascii=preferences.ascii,
            motion=preferences.motion,
        )
        self.preferences = preferences
        self.table: Table | None = None  # of the latest game

    def on_table_screen_opened(self, event: TableScreen.Opened) -> None:
        self.table = event.table


class OneScreenApp(LocalApp):
    """Opens one screen, and ends with it. `result` is what that screen gave."""

    def __init__(
        self,
        screen: Callable[[], Screen[Any]],
        preferences: Preferences,
        language: Language | None = None,
    ) -> None:
        super().__init__(preferences, language)
        self._only_screen = screen
        self.result: Any = None

    async def on_mount(self) -> None:
        await self.push_screen(self._only_screen(), self._finish)

    def _finish(self, result: object) -> None:
        self.result = result
        self.exit()


class FrontApp(LocalApp):
    """The rules are slow, so they load once the title is up. `on_host` opens the Host screen."""

    def __init__(
        self,
        preferences: Preferences,
        on_host: Callable[[FrontApp], Awaitable[object]] | None = None,
    ) -> None:
        super().__init__(preferences)
        self._open_host = on_host
        self._starter: asyncio.Future[Starter] | None = None
        self._may_remember = True
        self._unkept: Text | None = None
        doors = {
            "learn": self._learn,
            "play": self._set_up,
            "continue": self._list_saves,
            "record": self._show_record,
            "host": self._host,
            "cards": self._browse,
            "settings": self._settings,
        }
        self.title_screen = TitleScreen(doors, newcomer=preferences.last_setup is None)

    def get_default_screen(self) -> TitleScreen:
        return self.title_screen

    def on_ready(self) -> None:
        self.set_timer(FIRST_PAINT, self._start_loading)

    def _start_loading(self) -> None:
        _ = self.starter()
        self._recount()

    def on_title_screen_shown(self) -> None:
        """A game may have ended or been deleted."""
        if self._starter:
            self._recount()

    def _recount(self) -> None:
        self.run_worker(self._tell_record, group="record", exclusive=True)  # type: ignore[arg-type]

    async def _tell_record(self) -> None:
        stats = await self._stats()
        from cosmic_tui.ui.record_text import headline

        self.title_screen.record.show(in_both(partial(headline, stats)))

    async def _stats(self) -> Stats:
        # Shielded, as a count that is given up must not cancel the loading of the rules.
        starter = await asyncio.shield(self.starter())
        return await asyncio.to_thread(starter.stats)

    async def _show_record(self) -> None:
        stats, catalog = await self._stats(), (await self.starter()).catalog
        from cosmic_tui.ui.front.record import RecordScreen

        await self.push_screen(RecordScreen(stats, catalog))

    def starter(self) -> Awaitable[Starter]:
        if self._starter is None:
            self._starter = asyncio.get_running_loop().run_in_executor(None, _load_starter)
        return self._starter

    def prefer(self, name: str, value: Any) -> Text | None:
        """Change a setting. It holds for this run even where it cannot be kept, which is told."""
        self.preferences = now = replace(self.preferences, **{name: value})
        self.theme, self.ascii, self.motion = now.theme, now.ascii, now.motion
        if name == "language":
            self.language = now.spoken
        try:
            with speaking(self.language):
                change_preferences(**{name: value})
        except BadInput as error:
            return as_is(str(error))
        return None

    async def _host(self) -> None:
        if self._open_host:
            await self._open_host(self)
        else:
            self.title_screen.complain(words("front.no-host"))

    async def _browse(self) -> None:
        catalog = (await self.starter()).catalog
        from cosmic_tui.ui.reference import ReferenceScreen

        await self.push_screen(ReferenceScreen(catalog, self.language))

    async def _settings(self) -> None:
        from cosmic_tui.ui.front.settings import SettingsScreen

        await self.push_screen(SettingsScreen(self.preferences, self.prefer))

    async def _set_up(self) -> None:
        starter = await self.starter()
        from cosmic_tui.ui.front.choices import spelled_out
        from cosmic_tui.ui.front.setup import SetupScreen

        choice, trouble = SetupChoice(), None
        try:
            with speaking(self.language):
                choice = spelled_out(starter, self.preferences.last_setup or choice)
        except BadInput as error:
            trouble = as_is(str(error))
        self._may_remember = trouble is None
        await self.push_screen(SetupScreen(starter, choice, self._start, trouble))

    async def _start(self, choice: SetupChoice) -> Text | None:
        from cosmic_tui.ui.playing import TableScreen

        starter = await self.starter()
        setup = table_setup(choice, self.preferences.pace, self.preferences.talk)
        if seats := [n for n, seat in enumerate(choice.seats) if seat.alien == UNPLAYED]:
            setup = (await self._stats()).dealing_unplayed(setup, seats)
        bell = self.preferences.bell
        trouble = await self._enter(lambda: TableScreen(starter.game(setup), bell=bell))
        if trouble is None and self._may_remember:
            self._unkept = self.prefer("last_setup", choice)
        return trouble

    async def _list_saves(self) -> None:
        catalog = (await self.starter()).catalog
        from cosmic_tui.ui.front.saves import SavesScreen

        await self.push_screen(SavesScreen(catalog, self._open_save))

    async def _open_save(self, save: Shelved) -> Text | None:
        from cosmic_tui.table.saves.replay import Replay
        from cosmic_tui.table.table import Table
        from cosmic_tui.ui.learn.screen import screen_for
        from cosmic_tui.ui.playing import ReplayScreen

        bell = self.preferences.bell
        if save.summary and save.summary.over:
            return await self._enter(lambda: ReplayScreen(Replay(save.path), bell=bell))
        return await self._enter(lambda: screen_for(Table.resume(save.path), bell=bell))

    async def _learn(self) -> None:
        from cosmic_tui.ui.learn.opening import OpeningScreen

        await self.push_screen(OpeningScreen(self._start_lesson))

    async def _start_lesson(self) -> Text | None:
        starter, now = await self.starter(), self.preferences
        from cosmic_tui.ui.learn.screen import LessonScreen

        return await self._enter(lambda: LessonScreen(starter.lesson(now.pace), bell=now.bell))

    async def _enter(self, game: Callable[[], Screen[Ending]]) -> Text | None:
        """The game takes the place of the screen that asked for it, and leads back to the title."""
        try:
            screen = game()
        except SaveError as error:
            return said(error.message)
        self.title_screen.welcome(newcomer=False)
        _ = self.pop_screen()
        await self.push_screen(screen, self._left_game)
        return None

    def _left_game(self, ending: Ending | None) -> None:
        self.title_screen.complain(
            said(ending.closed) if ending and ending.closed else self._unkept
        )
        self._unkept = None
