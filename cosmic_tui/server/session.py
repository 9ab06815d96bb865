"""One guest's terminal, whichever door it came by: relays it to a process, within the limits."""

import asyncio
import logging
from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.wording import Message, Wording, message
from cosmic_tui.hosting.limits import Budget, clamped
from cosmic_tui.hosting.messages import Profile
from cosmic_tui.hosting.wire import to_visitor
from cosmic_tui.server.keyboard import Flood, InputFilter
from cosmic_tui.server.process import Process
from cosmic_tui.server.venue import Venue
from cosmic_tui.server.visitors import Pass

# Textual cannot undo these when it is killed: half a frame, the mouse, focus reports, bracketed
# paste, the other screen, no wrapping and the hidden cursor.
RESET = (
    b"\x18\x1b[?2026l\x1b[0m\x1b[?1000l\x1b[?1003l\x1b[?1015l\x1b[?1006l\x1b[?1004l\x1b[?2004l"
    b"\x1b[?1049l\x1b[?7h\x1b[?25h"
)
RESIZE_SECONDS = 0.05  # a dragged window is redrawn this often at most
RESIZE_COST = 4
SLOWEST_START = 20.0  # seconds for which a starting process may keep others in the queue
PARTING_SECONDS = 5.0  # for the client to read the last words and hang up

log = logging.getLogger(__name__)


class Terminal(Protocol):
    """A door's way to one guest."""

    def greet(self, about_the_code: Message) -> None:
        """There is room, and their process is about to start."""

    def paint(self, data: bytes) -> None: ...


class Parting(NamedTuple):
    status: int
    reason: Message | None = None


class Session:
    def __init__(self, venue: Venue, proof: Pass, terminal: Terminal, language: Language) -> None:
        self._venue, self._proof, self._terminal = venue, proof, terminal
        self.language: Language = language
        self._loop = asyncio.get_running_loop()
        self._budget = Budget(venue.limits.input_burst, venue.limits.input_rate)
        self._filter = InputFilter(self._budget)
        self._window = clamped(0, 0)
        self._resizing = False
        self._process: Process | None = None
        # Why the server is ending it; None where the guest has gone.
        self._ended: asyncio.Future[Message | None] = self._loop.create_future()

    def worded(self, said: Message) -> str:
        return Wording(Catalog(()), self.language).text(said)

    def type(self, data: bytes) -> None:
        if self._ended.done():
            return
        try:
            keys = self._filter.feed(data)
            if self._process and not self._process.type(keys):
                raise Flood
        except Flood:
            self._flooded()

    def resize(self, width: int, height: int) -> None:
        self._window = clamped(width, height)
        if not self._budget.spend(RESIZE_COST):
            self._flooded()
        elif not self._resizing:
            self._resizing = True
            self._loop.call_later(RESIZE_SECONDS, self._resize)

    def pause(self) -> None:
        """The guest is not keeping up with what is painted."""
        if self._process:
            self._process.pause()

    def resume(self) -> None:
        if self._process:
            self._process.resume()

    def end(self, reason: Message | None) -> None:
        if not self._ended.done():
            self._ended.set_result(reason)

    async def run(self, environment: Mapping[str, str]) -> Parting:
        guests, origin = self._venue.guests, self._proof.origin
        if refusal := guests.enter(origin):
            return Parting(1, refusal)
        try:
            return await self._visit(environment)
        except Exception:
            log.exception("A guest's session failed")
            return Parting(1, message("server.fault"))
        finally:
            guests.leave(origin)

    def _resize(self) -> None:
        self._resizing = False
        if self._process:
            self._process.resize(self._window)

    def _flooded(self) -> None:
        limits = self._venue.limits
        self.end(message("server.flood", burst=limits.input_burst, rate=limits.input_rate))

    async def _visit(self, environment: Mapping[str, str]) -> Parting:
        venue, proof, paint = self._venue, self._proof, self._terminal.paint
        back = venue.lobby.way_back(proof)
        self.language = back[1].profile.language if back else self.language
        # A newcomer may yet take back an old seat in the lobby, and that keeps its own code.
        self._terminal.greet(
            message("server.your-code", code=back[1].code)
            if back
            else message("server.new-code", code=proof.code)
        )
        async with venue.starting:
            if self._ended.done():
                return Parting(1, self._ended.result())
            with venue.store.fault_log() as faults:
                process = self._process = Process(environment, self._window, faults, paint)
            wire = await to_visitor(process.end)
            profile = Profile(language=self.language)
            visit = asyncio.create_task(venue.lobby.receive(wire, proof, profile))
            painted = asyncio.create_task(process.painted.wait())
            await _first(visit, painted, self._ended, timeout=SLOWEST_START)
            painted.cancel()
        await _first(visit, self._ended)
        cut_short = self._ended.done()
        wire.close()
        status = await process.finish(hang_up=cut_short)
        if cut_short or status:
            paint(RESET)
        await visit
        if cut_short:
            return Parting(1, self._ended.result())
        return Parting(1, message("server.fault")) if status else Parting(0)


async def _first(*awaited: asyncio.Future[Any], timeout: float | None = None) -> None:
    await asyncio.wait(awaited, timeout=timeout, return_when=asyncio.FIRST_COMPLETED)
