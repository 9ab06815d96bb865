from cosmic_tui.engine.actions.ships import retrieve
from cosmic_tui.engine.authoring import Effects
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.phase_windows import EncounterStarts
from cosmic_tui.engine.terms import WARP

mobius_tubes = Effects("mobius-tubes")


def worth(c: Context, _: EncounterStarts) -> float:
    theirs = sum(c.world.count(seat, WARP) for seat in c.others) / len(c.others)
    return (c.world.count(c.seat, WARP) - theirs / 2 - 2.5) / 2


@mobius_tubes.play(EncounterStarts, worth=worth)
async def empty_the_warp(c: Context, _: EncounterStarts) -> None:
    for seat in c.world.timing_order():
        await retrieve(c, seat, c.world.count(seat, WARP))
