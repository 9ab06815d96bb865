"""Links in memory. `hosting/wire.py` has the kind that crosses a socket."""

import asyncio
from typing import Generic, TypeVar

from cosmic_tui.table.protocol import Intent, LinkClosed, ScreenLink, TableLink, Update

Out = TypeVar("Out")
In = TypeVar("In")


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
