"""Other players' ships: those that can be captured, and those on the acting power's sheet."""

from collections.abc import Sequence

from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Seat, Ships
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Losing


def is_beaten(c: Context, loss: Losing) -> bool:
    """Another player's ships, of a side that did not win, are still bound for the warp."""
    return loss.seat != c.seat and loss.to_warp > 0 and loss.side not in (None, c.encounter.outcome)


def captives(c: Context) -> dict[Seat, int]:
    """By owner."""
    place = piles.aboard(c.power.alien)
    return {seat: count for seat in c.world.seats if (count := c.world.count(seat, place))}


async def take_captive(c: Context, seat: Seat, taken: Ships, but: Sequence[str] = ()) -> None:
    if taken:
        c.world.log("log.ships-captured", who=seat, n=sum(taken.values()), card=c.power.alien)
        await ships.move(c, seat, taken, piles.aboard(c.power.alien), but, stoppable=False)


async def release(c: Context, seat: Seat, count: int) -> None:
    """Back to their owner's colonies."""
    await ships.return_ships(c, seat, {piles.aboard(c.power.alien): count})
