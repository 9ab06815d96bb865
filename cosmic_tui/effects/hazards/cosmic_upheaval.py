from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.actions.hands import redeal
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import HazardArrives

upheaval = Hazard("cosmic-upheaval")


@upheaval.on_arrival()
async def mix_all_hands(c: Context, _: HazardArrives) -> None:
    redeal(c, c.world.timing_order())
    c.say("mixed")
