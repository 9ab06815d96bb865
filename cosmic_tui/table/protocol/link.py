"""The two ends of a connection."""

from typing import Protocol, TypeVar

from cosmic_tui.table.protocol.intents import Intent
from cosmic_tui.table.protocol.updates import Update

Out = TypeVar("Out", contravariant=True)
In = TypeVar("In", covariant=True)


class LinkClosed(Exception):
    """The other end is gone, and all that it sent has been received."""


class Link(Protocol[Out, In]):
    """One end of a connection."""

    def send(self, message: Out, /) -> None:
        """Never blocks and never raises; on a closed link it does nothing."""

    async def receive(self) -> In:
        """The next message, or `LinkClosed`."""

    def close(self) -> None:
        """Close both ways. Closing twice does no harm."""


ScreenLink = Link[Intent, Update]
TableLink = Link[Update, Intent]
