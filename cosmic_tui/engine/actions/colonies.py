"""What follows from colonies gained and lost: powers go and come back, and cards respond."""

from cosmic_tui.engine.public.terms import Place, Seat
from cosmic_tui.engine.timing.context import Context, is_lost, query
from cosmic_tui.engine.timing.moments import ColonyLost, PowerLost
from cosmic_tui.engine.timing.queries import ColonyAway
from cosmic_tui.engine.timing.simultaneous import afterwards


def has_colony(c: Context, seat: Seat, planet: Place) -> bool:
    return c.world.count(seat, planet) > 0 or query(c.world, ColonyAway(seat, planet)).so


async def _offer_lost_colonies(c: Context) -> None:
    world = c.world
    vacated, world.vacated = world.vacated, []
    for seat, planet, was_foreign in dict.fromkeys(vacated):
        if not has_colony(c, seat, planet):
            await afterwards(c, ColonyLost(seat, planet, was_foreign))


async def settle_colonies(c: Context) -> None:
    """Announce each colony lost, and each power lost or regained, since the last time."""
    world = c.world
    if world.vacated and world.listeners[ColonyLost]:
        await _offer_lost_colonies(c)
    world.vacated.clear()
    if not world.colonies_changed:
        return
    world.colonies_changed = False
    for power in list(world.state.powers):
        if power.holder is None or power.hidden:
            continue
        seat, player = power.holder, world.state.players[power.holder]
        if player.enough_homes and world.homes[seat] >= world.homes_for_power:
            continue
        enough = not any(
            each.holder == seat and is_lost(world, each) for each in world.state.powers
        )
        if enough != player.enough_homes:
            player.enough_homes = enough
            world.log("log.power-back" if enough else "log.power-lost", who=seat)
            if not enough:
                await afterwards(c, PowerLost(seat))
