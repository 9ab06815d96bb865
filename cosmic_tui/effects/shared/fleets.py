"""Counting ships, and paying with them: sending them to the warp from outside the encounter."""

from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import DEFENSE, REMOVED, WARP, Place, Seat, Ships, Side
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.moments import Moved
from cosmic_tui.engine.timing.queries import Ambitions, Tokens


def on_other_colonies(c: Context) -> Ships:
    return ships.on_colonies(c, c.seat, outside_encounter=True)


def on_cards(c: Context) -> Ships:
    """Such as those that research a tech. They can be lost, but not moved."""
    among = ships.in_play(c, c.seat)
    return {at: count for at, count in among.items() if piles.card_under(at) is not None}


def payable(c: Context) -> Ships:
    """All that are outside the encounter, for a text that does not say "from colonies"."""
    return on_other_colonies(c) | on_cards(c)


def uninvolved(c: Context) -> Ships:
    """The defenders stay in the encounter during Resolution too."""
    post = c.post(c.seat, DEFENSE)
    return {place: count for place, count in payable(c).items() if place != post}


def can_spare(c: Context) -> bool:
    """A hint: paying would cost no colony."""
    return any(count > 1 for count in on_other_colonies(c).values())


async def pay(c: Context, count: int, among: Ships | None = None) -> None:
    await ships.lose_chosen(c, c.seat, count, among=payable(c) if among is None else among)


def allied_ships(c: Context, side: Side) -> int:
    return sum(c.ships_in(seat, side) for seat in c.encounter.allies[side])


def saving_worth(c: Context, usual: float) -> float:
    """Of saving or retrieving ships, which is no help to one who wins by losing them."""
    ambitions = query(c.world, Ambitions()).of
    return (
        -1.0
        if any(each.seat == c.seat and c.seat in each.per_ship for each in ambitions)
        else usual
    )


def spare_ships(among: Ships) -> int:
    """Those left over when every colony keeps one."""
    return sum(among.values()) - len(among)


def losses(c: Context, seat: Seat) -> int:
    return c.world.in_warp(seat) + c.world.count(seat, REMOVED) + c.world.captured(seat)


def retrievable(c: Context, seat: Seat) -> int:
    """The ships in the warp, if there is a colony to take them."""
    lost = c.world.in_warp(seat)
    return lost if lost and c.world.colonies(seat) else 0


def open_abroad(c: Context) -> list[Place]:
    """Where this player could gain a foreign colony."""
    abroad = [planet for planet in c.world.state.planets if c.world.is_foreign(c.seat, planet)]
    return ships.open_planets(c, c.seat, abroad)


def empty_homes(c: Context) -> list[Place]:
    """Where nobody has a colony."""
    return [planet for planet in c.world.system(c.seat) if not c.world.occupants(planet)]


def tenants(c: Context) -> list[Seat]:
    """The other players with a colony in this one's system."""
    homes = c.world.system(c.seat)
    return [seat for seat in c.others if any(c.world.count(seat, at) for at in homes)]


def real_ships(c: Context, seat: Seat) -> Ships:
    """On the colonies where some ship is more than a stand-in, and so can be handed over."""
    tokens, records = query(c.world, Tokens()).kinds, c.world.state.ships
    return {
        at: count
        for at, count in ships.on_colonies(c, seat).items()
        if any(records[ship].kind not in tokens for ship in c.world.moored[seat][at])
    }


def perishing_tokens(c: Context, moved: Moved, *kinds: str) -> list[int]:
    """The stand-ins of those kinds that have reached the warp or a captor, or left the game."""
    if moved.target not in (WARP, REMOVED) and not moved.target.startswith(piles.CAPTIVITY):
        return []
    return [ship for ship in moved.ships if c.world.state.ships[ship].kind in kinds]
