"""A session's end of a WebSocket.

Binary messages are keys one way and paint the other. The rest are JSON, and the first of all is
the page's `Hello`.
"""

import asyncio
from contextlib import suppress
from hashlib import sha256
from typing import Annotated

import msgspec
from aiohttp import WSMsgType, web
from msgspec import Meta

from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.hosting.limits import LARGEST_UNSENT, LARGEST_WEB_MESSAGE
from cosmic_tui.hosting.messages import Short
from cosmic_tui.hosting.support import BROWSER
from cosmic_tui.hosting.wire import BadMessage, decode
from cosmic_tui.server.process import child_environment
from cosmic_tui.server.session import PARTING_SECONDS, Session
from cosmic_tui.server.venue import Knock, Venue
from cosmic_tui.server.visitors import Pass
from cosmic_tui.table.protocol import Tagged

Cells = Annotated[int, Meta(ge=0)]
# After these the page tries again by itself, in so many seconds.
RETRY_SECONDS = {"server.stopped": 1, "server.full": 10, "server.address-full": 10}


class Window(Tagged, frozen=True):
    columns: Cells
    rows: Cells


class Hello(Window, frozen=True):
    code: Short
    language: Language = "en"
    # The browser's own secret. Like an SSH key it admits nobody, but gives a seat back.
    key: Annotated[str, Meta(min_length=32, max_length=64)] | None = None


class Ping(Tagged, frozen=True):
    """It is sent back, so that a page that has slept can tell whether its line is dead."""


class Bye(Tagged, frozen=True):
    reason: str = ""
    retry: int | None = None  # seconds
    wrong_code: bool = False


HELLO = msgspec.json.Decoder(Hello)
WORDS: msgspec.json.Decoder[Window | Ping] = msgspec.json.Decoder(Window | Ping)


class Line:
    def __init__(self, venue: Venue, request: web.BaseRequest, knock: Knock) -> None:
        self._venue, self._request, self._knock = venue, request, knock
        self._proof = Pass(knock.origin)
        self._session = Session(venue, self._proof, self, "en")
        self._unsent = bytearray()
        self._painted = asyncio.Event()
        self._gone = False
        self.socket = web.WebSocketResponse(
            max_msg_size=LARGEST_WEB_MESSAGE,
            # It waits half as long again for the answer: as long in all as the SSH door.
            heartbeat=venue.limits.keepalive_seconds * 4 / 1.5,
            timeout=PARTING_SECONDS,
        )

    async def attend(self) -> None:
        """Until the connection is over."""
        with suppress(ConnectionError, BadMessage):
            await self.socket.prepare(self._request)
            first = await self.socket.receive()
            if first.type is WSMsgType.TEXT:
                await self._admit(decode(HELLO, first.data.encode()))
        await self._part(None)

    def greet(self, about_the_code: Message) -> None:
        """The page says that it is connecting, and the screens tell it the seat code."""

    def paint(self, data: bytes) -> None:
        self._unsent += data
        self._painted.set()
        if len(self._unsent) > LARGEST_UNSENT:
            self._session.pause()

    async def _admit(self, hello: Hello) -> None:
        venue, proof, session = self._venue, self._proof, self._session
        session.language = hello.language
        if barred := venue.lobby.guesses.barred(proof.origin):
            await self._part(Bye(session.worded(barred), int(str(barred.values["seconds"]))))
            return
        if not venue.admits(hello.code, proof):
            await self._part(Bye(session.worded(message("server.code-wrong")), wrong_code=True))
            return
        self._knock.end()
        proof.key = hello.key and f"web:{sha256(hello.key.encode()).hexdigest()}"
        session.resize(hello.columns, hello.rows)
        await venue.adopt(session, self._relay())

    async def _relay(self) -> None:
        session = self._session
        environment = child_environment("xterm-256color", {"COLORTERM": "truecolor"})
        async with asyncio.TaskGroup() as group:
            pumps = [group.create_task(self._listen()), group.create_task(self._send())]
            _, reason = await session.run({**environment, "TERM_PROGRAM": BROWSER})
            for pump in pumps:
                pump.cancel()
        bye = Bye(session.worded(reason), RETRY_SECONDS.get(reason.key)) if reason else Bye()
        await self._part(None if self._gone else bye)

    async def _listen(self) -> None:
        session = self._session
        with suppress(ConnectionError, BadMessage):
            async for frame in self.socket:
                if frame.type is WSMsgType.BINARY:
                    session.type(frame.data)
                elif frame.type is not WSMsgType.TEXT:
                    break
                elif isinstance(word := decode(WORDS, frame.data.encode()), Window):
                    session.resize(word.columns, word.rows)
                else:
                    session.type(b"")  # It costs as much as a key.
                    await self._say(word)
                # A flood of messages must leave room for everyone else's.
                await asyncio.sleep(0)
        self._gone = True
        session.end(None)

    async def _send(self) -> None:
        """Each send waits while the connection's own buffer is full."""
        with suppress(ConnectionError):
            while await self._painted.wait():
                self._painted.clear()
                data, self._unsent = bytes(self._unsent), bytearray()
                self._session.resume()
                await self.socket.send_bytes(data)

    async def _say(self, word: Ping | Bye) -> None:
        await self.socket.send_str(msgspec.json.encode(word).decode())

    async def _part(self, bye: Bye | None) -> None:
        with suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(PARTING_SECONDS):
                if bye:
                    await self._say(bye)
                if self.socket.prepared:
                    await self.socket.close()
        if transport := self._request.transport:
            transport.abort()
