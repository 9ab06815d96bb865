from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import Side
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.queries import Verdict
from cosmic_tui.engine.timing.windows import Decided

meteor_storm = Hazard("meteor-storm")


def strikes(c: Context, totals: dict[Side, int] | None) -> bool:
    return totals is not None and sum(totals.values()) > c.number("above")


@meteor_storm.adjusts(Verdict, "in-play", tier=Tier.LAST)
def strike_both_sides(c: Context, verdict: Verdict) -> None:
    if strikes(c, verdict.totals):
        verdict.outcome, verdict.final = "both-lose", True


@meteor_storm.in_play(Decided, when=lambda c, _: strikes(c, c.encounter.totals), tier=Tier.FIRST)
async def say_why(c: Context, _: Decided) -> None:
    c.say("strikes", n=sum(present(c.encounter.totals).values()))
