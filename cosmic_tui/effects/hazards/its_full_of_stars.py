from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.public.terms import WARP
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import ShipLimit

stars = Hazard("its-full-of-stars")


@stars.adjusts(ShipLimit, "in-play")
def allies_from_the_warp(c: Context, limit: ShipLimit) -> None:
    if limit.seat != c.leader(limit.side):
        limit.from_warp = c.world.count(limit.seat, WARP)
