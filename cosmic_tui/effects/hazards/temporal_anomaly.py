from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import HazardArrives

anomaly = Hazard("temporal-anomaly")


@anomaly.on_arrival()
async def reverse_play(c: Context, _: HazardArrives) -> None:
    c.world.state.clockwise = not c.world.state.clockwise
    c.say("reversed")
