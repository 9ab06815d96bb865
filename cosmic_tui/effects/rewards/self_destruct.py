from cosmic_tui.effects.rewards import kicking
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice import prospects
from cosmic_tui.engine.advice.prospects import last_colony_at_stake
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import OFFENSE
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import BeforeCards, CardsTurned

self_destruct = Effects("kicker-1")


def worth(c: Context, _: BeforeCards) -> float:
    """For a defense that is likely to lose anyway."""
    if c.side == OFFENSE:
        return -1.0
    if last_colony_at_stake(c):
        return 2.5
    return 1.2 if prospects.best_odds(c) < 0.3 else -1.0


kicking.as_kicker(self_destruct, worth)


@self_destruct.rule(CardsTurned, tier=Tier.EARLY, when=lambda c, _: kicking.kicked_sides(c))
async def explode(c: Context, _: CardsTurned) -> None:
    c.say("explodes")
    plays.end_encounter(c, "both-lose")
