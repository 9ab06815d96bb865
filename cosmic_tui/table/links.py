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


class Inbox(Generic[In]):
    """The receiving half of a link. What was put before its end still arrives."""

    def __init__(self) -> None:
        self._queue: asyncio.Queue[In | None] = asyncio.Queue()
        self.ended = False

    @property
    def waiting(self) -> int:
        return self._queue.qsize()

    def put(self, message: In) -> None:
        if not self.ended:
            self._queue.put_nowait(message)

    def end(self) -> None:
        self.ended = True
        self._queue.put_nowait(None)

    async def get(self) -> In:
        if (message := await self._queue.get()) is None:
            self.end()
            raise LinkClosed
        return message


class MemoryLink(Generic[Out, In]):
    def __init__(self, theirs: Inbox[Out], ours: Inbox[In]) -> None:
        self._theirs, self._ours = theirs, ours

    def send(self, message: Out, /) -> None:
        self._theirs.put(message)

    async def receive(self) -> In:
        return await self._ours.get()

    def close(self) -> None:
        self._theirs.end()
        self._ours.end()


def link_pair() -> tuple[ScreenLink, TableLink]:
    intents, updates = Inbox[Intent](), Inbox[Update]()
    return MemoryLink(intents, updates), MemoryLink(updates, intents)
