"""A session's end of an SSH connection.

Only a shell on a terminal is accepted, so asyncssh refuses commands, scp and sftp.
"""

import asyncio
import re
from collections.abc import Callable

import asyncssh

from cosmic_tui.catalog.text.language import LOCALE_VARIABLES, default_language, spoken_language
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.server.process import child_environment
from cosmic_tui.server.session import PARTING_SECONDS, Parting, Session
from cosmic_tui.server.venue import Venue
from cosmic_tui.server.visitors import Pass

TERMINAL_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9.+_-]{0,39}")
PLAIN_TERMINALS = ("dumb", "unknown")


class Channel(asyncssh.SSHServerSession[bytes]):
    def __init__(
        self,
        venue: Venue,
        connection: asyncssh.SSHServerConnection,
        proof: Pass,
        on_start: Callable[[], None],
    ) -> None:
        self._venue, self._connection, self._on_start = venue, connection, on_start
        self._session = Session(venue, proof, self, spoken_language())

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def connection_lost(self, exc: Exception | None) -> None:
        self._session.end(None)

    def eof_received(self) -> bool:
        self._session.end(None)
        return True

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        self._on_start()
        self._session.resize(*self._channel.get_terminal_size()[:2])
        _ = self._venue.adopt(self._session, self._run())

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._session.type(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._session.resize(width, height)

    def pause_writing(self) -> None:
        self._session.pause()

    def resume_writing(self) -> None:
        self._session.resume()

    def greet(self, about_the_code: Message) -> None:
        if self._venue.keys is None:
            self._say(about_the_code)
        self._say(message("server.connecting"))

    def paint(self, data: bytes) -> None:
        if not self._channel.is_closing():
            self._channel.write(data)

    async def _run(self) -> None:
        client = {
            name.decode(errors="replace"): value.decode(errors="replace")
            for name, value in self._channel.get_environment_bytes().items()
        }
        if any(client.get(name) for name in LOCALE_VARIABLES):
            self._session.language = default_language(client)
        term = self._channel.get_terminal_type()
        if refusal := _unfit(term):
            parting = Parting(1, refusal)
        else:
            parting = await self._session.run(child_environment(term or "", client))
        if parting.reason:
            self._say(parting.reason)
        if not self._channel.is_closing():
            self._channel.exit(parting.status)
        try:
            async with asyncio.timeout(PARTING_SECONDS):
                await self._channel.wait_closed()
            self._connection.close()
        except TimeoutError:
            self._connection.abort()

    def _say(self, words: Message) -> None:
        self.paint(f"{self._session.worded(words)}\n".replace("\n", "\r\n").encode())


def _unfit(term: str | None) -> Message | None:
    if term is None:
        return message("server.no-terminal")
    if term in PLAIN_TERMINALS or not TERMINAL_NAME.fullmatch(term):
        return message("server.plain-terminal")
    return None
