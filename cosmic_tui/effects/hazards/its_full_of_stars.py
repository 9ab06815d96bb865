from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.queries import ShipLimit
from cosmic_tui.engine.terms import WARP

stars = Hazard("its-full-of-stars")


@stars.adjusts(ShipLimit, "in-play")
def allies_from_the_warp(c: Context, limit: ShipLimit) -> None:
    if limit.seat != c.leader(limit.side):
        limit.from_warp = c.world.count(limit.seat, WARP)
