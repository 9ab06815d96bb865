"""Messages over a socket, one line of JSON each."""

import asyncio
import socket
from typing import Generic, TypeVar

import msgspec

from cosmic_tui.hosting.limits import LARGEST_BACKLOG
from cosmic_tui.hosting.messages import News, Word
from cosmic_tui.table.protocol import LinkClosed

LONGEST_WORD = 16_384  # bytes

Out = TypeVar("Out")
In = TypeVar("In")

WORDS: msgspec.json.Decoder[Word] = msgspec.json.Decoder(Word)
NEWS: msgspec.json.Decoder[News] = msgspec.json.Decoder(News)


class BadMessage(Exception):
    """These bytes are not a message of the protocol."""


def decode(decoder: msgspec.json.Decoder[In], data: bytes) -> In:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadMessage(str(error)) from error


class Wire(Generic[Out, In]):
    """A `Link`. It closes rather than keep without end what the other side does not read."""

    def __init__(
        self,
        streams: tuple[asyncio.StreamReader, asyncio.StreamWriter],
        decoder: msgspec.json.Decoder[In],
    ) -> None:
        self._reader, self._writer = streams
        self._decoder = decoder

    def send(self, message: Out, /) -> None:
        transport = self._writer.transport
        if transport.get_write_buffer_size() > LARGEST_BACKLOG:
            transport.abort()
        if not transport.is_closing():
            transport.write(msgspec.json.encode(message) + b"\n")

    async def receive(self) -> In:
        """Raises `LinkClosed`, or `BadMessage`."""
        try:
            line = await self._reader.readuntil()
        except (asyncio.IncompleteReadError, OSError) as error:
            raise LinkClosed from error
        except asyncio.LimitOverrunError as error:
            raise BadMessage(str(error)) from error
        return decode(self._decoder, line)

    def close(self) -> None:
        self._writer.transport.abort()

    async def flush(self) -> None:
        self._writer.transport.set_write_buffer_limits(0)
        await self._writer.drain()


async def to_visitor(end: socket.socket) -> Wire[News, Word]:
    return Wire(await asyncio.open_connection(sock=end, limit=LONGEST_WORD), WORDS)


async def to_server(end: socket.socket) -> Wire[Word, News]:
    return Wire(await asyncio.open_connection(sock=end, limit=LARGEST_BACKLOG), NEWS)
