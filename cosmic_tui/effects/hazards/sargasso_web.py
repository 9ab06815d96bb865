from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Spending

web = Hazard("sargasso-web")


def was_played(_: Context, spending: Spending) -> bool:
    """One that was stopped and goes to a hand counts as never played."""
    stopped = spending.use is not None and spending.use.cancelled
    return not stopped or piles.is_discards(spending.goes_to)


@web.in_play(Spending, when=was_played, tier=Tier.FIRST)
async def ensnare(c: Context, spending: Spending) -> None:
    c.world.put(spending.card, piles.OUT, None)
    spending.taken = True
    c.say("caught", who=spending.seat)
