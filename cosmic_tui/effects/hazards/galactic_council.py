from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.actions.plays import end_encounter
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import DealFailing
from cosmic_tui.engine.timing.windows import DestinyDone

council = Hazard("galactic-council")


@council.in_play(DestinyDone, tier=Tier.LAST)
async def convene(c: Context, _: DestinyDone) -> None:
    encounter = c.encounter
    encounter.dealers = list(c.world.seats)
    encounter.deal_seconds = 60 * c.number("minutes")
    encounter.resettling = False
    end_encounter(c, "talks")


@council.in_play(DealFailing, tier=Tier.FIRST)
async def set_the_price(c: Context, failing: DealFailing) -> None:
    failing.penalties = dict.fromkeys(failing.penalties, c.number("ships"))
