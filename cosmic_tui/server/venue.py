"""What lies behind every door, and the one admission that they share."""

import asyncio
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from cosmic_tui.catalog.loading import Overlay, load
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.effects import rulebook
from cosmic_tui.hosting.limits import Limits
from cosmic_tui.hosting.public import Public
from cosmic_tui.server.codes import read_code, same_code
from cosmic_tui.server.headcount import Headcount
from cosmic_tui.server.lobby import Lobby
from cosmic_tui.server.store import Store
from cosmic_tui.server.visitors import Pass
from cosmic_tui.table.timing import Timing

TURNING_AWAY_SECONDS = 5.0


class Hosting(Struct, frozen=True):
    host: str
    port: int
    keys: Path | None = None  # in place of the table code
    new_code: bool = False
    cards: Overlay = {}
    limits: Limits = Limits()
    timing: Timing = Timing()
    web_port: int | None = None
    web_host: str | None = None  # if not `host`
    public: Public | None = None


class Endable(Protocol):
    def end(self, reason: Message | None) -> None: ...


class Venue:
    def __init__(self, hosting: Hosting, store: Store) -> None:
        self.store, self.keys = store, hosting.keys
        self.limits = limits = hosting.limits
        self.code = store.table_code(renew=hosting.new_code)
        rules = rulebook(load(hosting.cards)) if hosting.cards else rulebook()
        self.lobby = Lobby(store, rules, hosting.cards, limits, hosting.timing)
        self.knocking = Headcount(limits.knocking, limits.per_address)
        self.turned_away = Headcount(limits.turned_away, limits.turned_away)
        self.guests = Headcount(limits.connections, limits.per_address)
        self.starting = asyncio.Semaphore(limits.starting)
        self.sessions: dict[asyncio.Task[None], Endable] = {}

    def admits(self, typed: str, proof: Pass) -> bool:
        """A wrong code counts against its address. A seat code is noted on the pass."""
        lobby, code = self.lobby, read_code(typed)
        if lobby.guesses.barred(proof.origin):
            return False
        if code and lobby.is_seat_code(code):
            proof.code = code
            return True
        if code and same_code(code, self.code):
            return True
        lobby.guesses.miss(proof.origin)
        return False

    def adopt(self, session: Endable, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self.sessions[task] = session
        task.add_done_callback(self.sessions.pop)
        return task

    async def dismiss_guests(self) -> None:
        while self.sessions:
            for session in self.sessions.values():
                session.end(message("server.stopped"))
            await asyncio.wait(self.sessions)


class Knock:
    """A connection's place at a door, until its session starts. `hang_up` ends one that dawdles."""

    def __init__(self, venue: Venue, origin: str, hang_up: Callable[[], None]) -> None:
        self.origin = origin
        self._queue: Headcount | None = None
        self.has_room = venue.knocking.enter(origin) is None
        if self.has_room:
            self._queue, seconds = venue.knocking, venue.limits.login_seconds
        elif venue.turned_away.enter(origin) is None:
            self._queue, seconds = venue.turned_away, TURNING_AWAY_SECONDS
        else:
            seconds = 0
        self._deadline = asyncio.get_running_loop().call_later(seconds, hang_up)

    def end(self) -> None:
        self._deadline.cancel()
        if self._queue:
            self._queue.leave(self.origin)
            self._queue = None
