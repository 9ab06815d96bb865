from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.actions.ships import eradicate
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Losing

black_hole = Hazard("black-hole")


@black_hole.in_play(Losing, tier=Tier.LAST)
async def swallow(c: Context, loss: Losing) -> None:
    eradicate(c, loss)
