from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import DEFENSE
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import Claim, Payouts

victory_boon = Effects("victory-boon")


def worth(c: Context, _: Payouts) -> float:
    return c.ships_in(c.defense, DEFENSE) / 2 - 0.4 if c.defense in (c.seat, c.partner) else -1.0


@victory_boon.play(
    Payouts, tier=Tier.EARLY, when=lambda c, _: c.encounter.outcome == DEFENSE, worth=worth
)
async def reward_the_defense(c: Context, due: Payouts) -> None:
    due.claims.append(Claim(c.defense, c.ships_in(c.defense, DEFENSE)))
