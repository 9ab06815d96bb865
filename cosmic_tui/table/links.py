"""Links in memory, and the bytes that carry messages over any other kind."""

import asyncio
from typing import Generic, TypeVar

import msgspec

from cosmic_tui.table.protocol import Intent, LinkClosed, ScreenLink, TableLink, Update

LONGEST_INTENT = 16_384  # bytes

Out = TypeVar("Out")
In = TypeVar("In")

_INTENTS: msgspec.json.Decoder[Intent] = msgspec.json.Decoder(Intent)
_UPDATES: msgspec.json.Decoder[Update] = msgspec.json.Decoder(Update)


class BadMessage(Exception):
    """These bytes are not a message of the protocol."""


def encode(message: Intent | Update) -> bytes:
    """JSON with no line break in it."""
    return msgspec.json.encode(message)


def decode_intent(data: bytes) -> Intent:
    if len(data) > LONGEST_INTENT:
        raise BadMessage(f"longer than {LONGEST_INTENT} bytes")
    return decode(_INTENTS, data)


def decode_update(data: bytes) -> Update:
    return decode(_UPDATES, data)


def decode(decoder: msgspec.json.Decoder[In], data: bytes) -> In:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadMessage(str(error)) from error


class MemoryLink(Generic[Out, In]):
    """None in a queue marks its end."""

    def __init__(self, outbox: asyncio.Queue[Out | None], inbox: asyncio.Queue[In | None]) -> None:
        self._outbox = outbox
        self._inbox = inbox
        self._closed = False

    def send(self, message: Out, /) -> None:
        if not self._closed:
            self._outbox.put_nowait(message)

    async def receive(self) -> In:
        message = await self._inbox.get()
        if message is None:
            self._closed = True
            self._inbox.put_nowait(None)
            raise LinkClosed
        return message

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._outbox.put_nowait(None)
            self._inbox.put_nowait(None)


def link_pair() -> tuple[ScreenLink, TableLink]:
    intents: asyncio.Queue[Intent | None] = asyncio.Queue()
    updates: asyncio.Queue[Update | None] = asyncio.Queue()
    return MemoryLink(intents, updates), MemoryLink(updates, intents)
