from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.abilities import Tier
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.queries import Verdict

meteor_storm = Hazard("meteor-storm")


@meteor_storm.adjusts(Verdict, "in-play", tier=Tier.LAST)
def strike_both_sides(c: Context, verdict: Verdict) -> None:
    if verdict.totals and sum(verdict.totals.values()) > c.number("above"):
        verdict.outcome, verdict.final = "both-lose", True
