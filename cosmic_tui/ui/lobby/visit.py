"""One person's stay on a server: opens the screen for wherever the server says that they are."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from cosmic_tui.catalog.loading import load
from cosmic_tui.hosting.messages import (
    Hall,
    Leave,
    News,
    Refusal,
    Room,
    Seated,
    Welcome,
    Word,
)
from cosmic_tui.table.links import Inbox
from cosmic_tui.table.protocol import Closed, Intent, Link, LinkClosed, Update
from cosmic_tui.ui.app import CosmicApp
from cosmic_tui.ui.lobby.hall import HallScreen
from cosmic_tui.ui.lobby.stay import Stay
from cosmic_tui.ui.pages.words import said

if TYPE_CHECKING:
    from cosmic_tui.ui.lobby.room import RoomScreen


class GameEnd:
    """A game screen's link to its table, for one stay."""

    def __init__(self, link: Link[Word, News]) -> None:
        self._link = link
        self._updates = Inbox[Update]()
        self.closed = False

    def put(self, update: Update) -> None:
        if not self.closed:
            self._updates.put(update)
            self.closed = isinstance(update, Closed)

    def send(self, message: Intent, /) -> None:
        if not self.closed:
            self._link.send(message)

    async def receive(self) -> Update:
        return await self._updates.get()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._link.send(Leave())
        self._updates.end()


class Visit(Stay):
    """`on_leave` is called when the person steps out of the hall."""

    def __init__(
        self,
        app: CosmicApp,
        link: Link[Word, News],
        welcome: Welcome,
        on_leave: Callable[[], None],
    ) -> None:
        super().__init__(app, link.send, welcome)
        self._link, self._on_leave = link, on_leave
        self._listed = Hall([])
        self._hall: HallScreen | None = None
        self._room: RoomScreen | None = None
        self._game: GameEnd | None = None
        self.game_screen: Screen[Any] | None = None
        self.seat_code: str | None = None  # for where they are now

    async def enter(self, place: News | None = None) -> None:
        """Opens the hall, and over it the place where the server has put this person."""
        self._hall = HallScreen(self, place if isinstance(place, Hall) else self._listed)
        with self.app.batch_update():
            await self.app.push_screen(self._hall, self._left)
            if place:
                await self.take(place)

    async def follow(self) -> None:
        """Until the server is gone."""
        with suppress(LinkClosed):
            while True:
                await self.take(await self._link.receive())

    async def take(self, news: News) -> None:
        if isinstance(news, Hall):
            self._listed = news
        if isinstance(news, Hall | Room | Seated):
            self.seat_code = None if isinstance(news, Hall) else news.code
        if self._hall is None:
            return
        match news:
            case Hall():
                if self._room:
                    self._room = None
                    close_above(self._hall)
                await self._hall.show(news)
            case Room():
                await self._show_room(news)
            case Seated():
                from cosmic_tui.ui.lobby.game import HostedGame

                self._clear()
                self._game = GameEnd(self._link)
                self.game_screen = HostedGame(self._game, news, bell=self.profile.bell)
                await self.app.push_screen(self.game_screen)
            case Refusal(reason):
                (self._room or self._hall).complain(said(reason, load(self.welcome.cards)))
            case _ if isinstance(news, Update):
                if isinstance(news, Closed):
                    self._hall.complain(said(news.reason))
                if self._game:
                    self._game.put(news)

    async def _show_room(self, room: Room) -> None:
        from cosmic_tui.ui.lobby.room import RoomScreen

        if self._room is None:
            self._clear()
            self._room = RoomScreen(self, room)
            await self.app.push_screen(self._room)
        await self._room.show(room)

    def _clear(self) -> None:
        """Makes way for a room or a game."""
        if self._game:
            self._game.closed = True
        self._room = self._game = self.game_screen = None
        if self._hall:
            self._hall.complain(None)
            close_above(self._hall)

    def _left(self, _: None) -> None:
        self._hall = None
        self.send(Leave())  # A request to enter a table may still be on its way.
        self._on_leave()


def close_above(screen: Screen[Any]) -> None:
    """At once, with no wait in which a notice could open over them again."""
    while screen in screen.app.screen_stack[:-1]:
        _ = screen.app.pop_screen()
