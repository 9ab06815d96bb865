from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.actions.powers import can_zap, zap
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Announced
from cosmic_tui.engine.timing.queries import PowersFail

nebula = Hazard("cosmic-nebula")


@nebula.in_play(Announced, when=lambda c, m: can_zap(c, m.use), tier=Tier.FIRST)
async def zap_every_power(c: Context, announced: Announced) -> None:
    zap(c, announced.use)


@nebula.adjusts(PowersFail, "in-play")
def warn(_: Context, fail: PowersFail) -> None:
    fail.surely = True
