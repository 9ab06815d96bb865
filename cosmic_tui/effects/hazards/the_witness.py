from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.queries import KeepsPower

witness = Hazard("the-witness")


@witness.adjusts(KeepsPower, "in-play")
def keep_every_power(_: Context, asked: KeepsPower) -> None:
    asked.keeps = True
