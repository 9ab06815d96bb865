from cosmic_tui.effects.rewards.negotiating import dealing_with, negotiate_behind
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Compensating, DealFailing

crooked_deal = Effects("crooked-deal")


@crooked_deal.rule(Compensating)
async def take_more(c: Context, due: Compensating) -> None:
    if negotiate_behind(c, due.played) == crooked_deal.id:
        due.count += c.number("cards")
        c.say("takes-more", who=due.seat, n=c.number("cards"))


@crooked_deal.rule(DealFailing)
async def shift_the_blame(c: Context, failing: DealFailing) -> None:
    for crook in dealing_with(c, crooked_deal.id):
        failing.penalties[crook] -= c.number("ships")
        for victim in failing.penalties:
            if victim != crook:
                failing.penalties[victim] += c.number("ships")
                c.say("shifts-loss", who=crook, target=victim, n=c.number("ships"))
