"""Adding ships to the encounter after they were sent, and taking them out before it ends."""

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.public.terms import SIDES, Place, Seat, Side
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.queries import ShipLimit


async def reinforce(c: Context, seat: Seat, side: Side, most: int, usual: int) -> None:
    """The player may add that many ships from their colonies."""
    among = await ships.free_to_leave(c, seat, ships.on_colonies(c, seat, outside_encounter=True))
    prompt = message("ask.reinforce", n=most, side=side)
    picked = await ask.ships(c, seat, prompt, among, 0, most, usual=usual)
    c.report("log.reinforces", who=seat, n=sum(picked.values()), side=side)
    await ships.move(c, seat, picked, side, stoppable=False)


def free_berths(c: Context, seat: Seat, side: Side) -> int:
    """How many more ships the limit allows an offense or an ally."""
    return max(0, query(c.world, ShipLimit(seat, side)).most - c.world.count(seat, side))


async def withdraw(c: Context, seat: Seat, side: Side, count: int) -> None:
    if c.ships_in(seat, side):
        await ships.return_ships(c, seat, {c.post(seat, side): count})
        excuse_if_empty(c, seat, side)


async def shoot_down(c: Context, seat: Seat, side: Side, count: int) -> None:
    if c.ships_in(seat, side):
        await ships.lose(c, seat, {c.post(seat, side): count})
        excuse_if_empty(c, seat, side)


def excuse_if_empty(c: Context, seat: Seat, *left: Place) -> None:
    """Ships have just left those places. Before Resolution, an ally goes with the last of theirs.

    A main player fights on without any, and so does an ally whose ships are yet to come.
    """
    for side in () if c.encounter.fought else SIDES:
        if side in left and seat in c.encounter.allies[side] and not c.world.count(seat, side):
            c.world.log("log.no-longer-ally", who=seat)
            c.encounter.allies[side].remove(seat)
