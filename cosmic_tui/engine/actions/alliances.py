"""Sending ships into the encounter, and taking them out of it."""

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice import defaults
from cosmic_tui.engine.public.terms import WARP, Seat, Ships, Side, other
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.moments import Leaving, Sending, Sent
from cosmic_tui.engine.timing.queries import Movable, ShipLimit


def _sendable(c: Context, seat: Seat, limit: ShipLimit) -> Ships:
    among = ships.on_colonies(c, seat, outside_encounter=True)
    if c.encounter.resettling:
        among.pop(c.planet, None)
    if from_warp := min(limit.from_warp, c.world.count(seat, WARP)):
        among[WARP] = from_warp
    return among


def can_send(c: Context, seat: Seat, side: Side) -> bool:
    world = c.world
    if (partner := world.partners[seat]) is not None and partner == c.leader(other(side)):
        return False
    if world.homes[seat] + world.abroad[seat] > 2 and not world.listeners[Movable]:
        return True
    return bool(_sendable(c, seat, query(world, ShipLimit(seat, side))))


async def send(c: Context, seat: Seat, side: Side, most: int | None = None) -> bool:
    """Ships that are on the gate already count towards both limits. False if nothing is sent."""
    world = c.world
    limit = query(world, ShipLimit(seat, side))
    await offer(c, sending := Sending(seat, side, limit))
    if not sending.settled:
        await _pick_and_send(c, limit, most, sending.picker)
    await offer(c, Sent(seat, side))
    return sending.settled or world.count(seat, side) > 0


async def _pick_and_send(
    c: Context, limit: ShipLimit, most: int | None, picker: Seat | None
) -> None:
    world, seat, side = c.world, limit.seat, limit.side
    among = await ships.free_to_leave(c, seat, _sendable(c, seat, limit))
    there = world.count(seat, side)
    room = max(0, min(limit.most, limit.most if most is None else most) - there)
    least = min(room, max(0, limit.least - there))
    if limit.keep_colonies:
        least = min(least, sum(count - (place != WARP) for place, count in among.items()))
    topic = "ask.launch" if seat == c.leader(side) else "ask.commit"
    prompt = message(topic, n=room, at=c.planet, side=side)
    usual = defaults.SHIPS_SENT[side]
    if picker is None:
        picked = await ask.ships(c, seat, prompt, among, least, room, usual=usual)
    else:
        room = min(room, sum(among.values()))
        prompt = message("ask.send-how-many", who=picker)
        count = await ask.number(c, seat, prompt, min(least, room), room, lambda: usual)
        prompt = message("ask.send-for", n=count, who=seat)
        picked = await ask.ships(c, picker, prompt, among, count, count, hostile=True)
    from_warp = picked.pop(WARP, 0)
    await ships.move(c, seat, picked, side)
    if from_warp:
        await ships.retrieve(c, seat, from_warp, to=side)
    world.log(f"log.{topic[4:]}", who=seat, n=world.count(seat, side), side=side)


async def join(c: Context, seat: Seat, side: Side, most: int | None = None) -> None:
    """Become an ally, and commit ships."""
    c.encounter.allies[side].append(seat)
    c.encounter.accepted[side].append(seat)
    if not await send(c, seat, side, most) and c.world.listeners[Leaving]:
        # Every ship that they could have sent was stopped.
        c.world.log("log.no-longer-ally", who=seat)
        c.encounter.allies[side] = [each for each in c.encounter.allies[side] if each != seat]


async def dismiss(c: Context, seat: Seat, side: Side) -> None:
    """No longer an ally: the ships go back to colonies."""
    c.encounter.allies[side].remove(seat)
    await ships.return_ships(c, seat, {side: c.world.count(seat, side)})
