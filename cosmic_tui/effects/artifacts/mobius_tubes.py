from cosmic_tui.engine.actions.ships import retrieve
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.queries import Ambitions
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import EncounterStarts

mobius_tubes = Effects("mobius-tubes")

WELL_ON_THE_WAY = 0.7  # to a win that needs ships in the warp


def worth(c: Context, _: EncounterStarts) -> float:
    schemers = {
        each.seat: each.progress for each in query(c.world, Ambitions()).of if each.per_ship
    }
    if c.seat in schemers:
        return -2.0
    if any(progress > WELL_ON_THE_WAY for progress in schemers.values()):
        return 2.0
    theirs = sum(c.world.in_warp(seat) for seat in c.others) / len(c.others)
    return (c.world.in_warp(c.seat) - theirs / 2 - 2.5) / 2


@mobius_tubes.play(EncounterStarts, worth=worth)
async def empty_the_warp(c: Context, _: EncounterStarts) -> None:
    async with at_once(c):
        for seat in c.world.timing_order():
            await retrieve(c, seat, c.world.in_warp(seat))
