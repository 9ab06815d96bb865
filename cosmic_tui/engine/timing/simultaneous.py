"""What happens at once is settled at once: nobody responds to a part before the whole is done."""

from cosmic_tui.engine.book.abilities import Aftermath
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.pauses import Stopped
from cosmic_tui.engine.world import Held


async def afterwards(c: Context, moment: Aftermath) -> None:
    """Offer it now, or at the end of the `at_once` that holds its kind."""
    if not c.world.listeners[type(moment)]:
        return
    for kinds, moments in reversed(c.world.held):
        if isinstance(moment, kinds):
            if not any(type(each) is type(moment) and each.absorb(moment) for each in moments):
                moments.append(moment)
            return
    await offer(c, moment)


class AtOnce:
    def __init__(self, c: Context, held: Held) -> None:
        self._c, self._held = c, held

    async def __aenter__(self) -> None:
        self._c.world.held.append(self._held)

    async def __aexit__(self, leaving: type[BaseException] | None, *_: object) -> None:
        # Any other exception ends the phase, or is the clean-up of an abandoned game.
        if leaving in (None, Stopped):
            for moment in self._c.world.held.pop().moments:
                await afterwards(self._c, moment)


def at_once(c: Context, *kinds: type[Aftermath]) -> AtOnce:
    """`async with` it to hold back all aftermath, or only those kinds.

    A use that is announced meanwhile is an event of its own, and is settled by itself.
    """
    return AtOnce(c, Held(kinds or (Aftermath,), []))
