from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import KeepsPower

witness = Hazard("the-witness", has_rivals=True)


@witness.adjusts(KeepsPower, "in-play")
def keep_every_power(_: Context, asked: KeepsPower) -> None:
    asked.keeps = True
