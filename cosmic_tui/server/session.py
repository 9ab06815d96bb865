"""One guest's terminal: relays it to a process, within the limits.

Only a shell on a terminal is accepted, so asyncssh refuses commands, scp and sftp.
"""

from __future__ import annotations

import asyncio
import logging
import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import asyncssh

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.text.language import LOCALE_VARIABLES, default_language, spoken_language
from cosmic_tui.catalog.text.wording import Message, Wording, message
from cosmic_tui.hosting.limits import Budget, clamped
from cosmic_tui.hosting.messages import Profile
from cosmic_tui.hosting.wire import to_visitor
from cosmic_tui.server.keyboard import Flood, InputFilter
from cosmic_tui.server.process import Process, child_environment
from cosmic_tui.server.visitors import Pass

if TYPE_CHECKING:
    from cosmic_tui.server.listener import Server

TERMINAL_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9.+_-]{0,39}")
PLAIN_TERMINALS = ("dumb", "unknown")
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


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(
        self,
        server: Server,
        connection: asyncssh.SSHServerConnection,
        proof: Pass,
        on_start: Callable[[], None],
    ) -> None:
        self._server, self._connection, self._proof = server, connection, proof
        self._on_start = on_start
        self._loop = asyncio.get_running_loop()
        self._budget = Budget(server.limits.input_burst, server.limits.input_rate)
        self._filter = InputFilter(self._budget)
        self._resizing = False
        self._process: Process | None = None
        self._language = spoken_language()
        # Why the server is ending it; None where the guest has gone.
        self._ended: asyncio.Future[Message | None] = self._loop.create_future()

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def connection_lost(self, exc: Exception | None) -> None:
        self.end(None)

    def eof_received(self) -> bool:
        self.end(None)
        return True

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        self._on_start()
        self._server.adopt(self, self._run())

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._ended.done():
            return
        try:
            keys = self._filter.feed(data)
            if self._process and not self._process.type(keys):
                raise Flood
        except Flood:
            self._flooded()

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if not self._budget.spend(RESIZE_COST):
            self._flooded()
        elif not self._resizing:
            self._resizing = True
            self._loop.call_later(RESIZE_SECONDS, self._resize)

    def pause_writing(self) -> None:
        if self._process:
            self._process.pause()

    def resume_writing(self) -> None:
        if self._process:
            self._process.resume()

    def end(self, reason: Message | None) -> None:
        if not self._ended.done():
            self._ended.set_result(reason)

    @property
    def _window(self) -> tuple[int, int]:
        return clamped(*self._channel.get_terminal_size()[:2])

    def _resize(self) -> None:
        self._resizing = False
        if self._process:
            self._process.resize(self._window)

    def _flooded(self) -> None:
        limits = self._server.limits
        self.end(message("server.flood", burst=limits.input_burst, rate=limits.input_rate))

    async def _run(self) -> None:
        server, status = self._server, 1
        try:
            client = {
                name.decode(errors="replace"): value.decode(errors="replace")
                for name, value in self._channel.get_environment_bytes().items()
            }
            if any(client.get(name) for name in LOCALE_VARIABLES):
                self._language = default_language(client)
            term = self._channel.get_terminal_type()
            if refusal := _unfit(term) or server.guests.enter(self._proof.origin):
                self._say(refusal)
                return
            try:
                status = await self._visit(child_environment(term or "", client))
            finally:
                server.guests.leave(self._proof.origin)
        except Exception:
            log.exception("A guest's session failed")
            self._say(message("server.fault"))
        finally:
            if not self._channel.is_closing():
                self._channel.exit(status)
            await self._part()

    async def _visit(self, environment: Mapping[str, str]) -> int:
        server, proof = self._server, self._proof
        back = server.lobby.way_back(proof)
        self._language = back[1].profile.language if back else self._language
        if server.keys is None:
            self._say(message("server.your-code", code=back[1].code if back else proof.code))
        self._say(message("server.connecting"))
        async with server.starting:
            if self._ended.done():
                self._say(self._ended.result())
                return 1
            with server.store.fault_log() as faults:
                process = self._process = Process(environment, self._window, faults, self._write)
            wire = await to_visitor(process.end)
            profile = Profile(language=self._language)
            visit = asyncio.create_task(server.lobby.receive(wire, proof, profile))
            painted = asyncio.create_task(process.painted.wait())
            await _first(visit, painted, self._ended, timeout=SLOWEST_START)
            painted.cancel()
        await _first(visit, self._ended)
        cut_short = self._ended.done()
        wire.close()
        status = await process.finish(hang_up=cut_short)
        if cut_short or status:
            self._write(RESET)
        await visit
        self._say(
            self._ended.result() if cut_short else message("server.fault") if status else None
        )
        return int(cut_short or status != 0)

    async def _part(self) -> None:
        try:
            async with asyncio.timeout(PARTING_SECONDS):
                await self._channel.wait_closed()
            self._connection.close()
        except TimeoutError:
            self._connection.abort()

    def _write(self, data: bytes) -> None:
        if not self._channel.is_closing():
            self._channel.write(data)

    def _say(self, words: Message | None) -> None:
        if words:
            text = Wording(Catalog(()), self._language).text(words) + "\n"
            self._write(text.replace("\n", "\r\n").encode())


def _unfit(term: str | None) -> Message | None:
    if term is None:
        return message("server.no-terminal")
    if term in PLAIN_TERMINALS or not TERMINAL_NAME.fullmatch(term):
        return message("server.plain-terminal")
    return None


async def _first(*awaited: asyncio.Future[Any], timeout: float | None = None) -> None:
    await asyncio.wait(awaited, timeout=timeout, return_when=asyncio.FIRST_COMPLETED)
