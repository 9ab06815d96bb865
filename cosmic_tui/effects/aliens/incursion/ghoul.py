from cosmic_tui.effects.shared.players import enemies
from cosmic_tui.engine.advice.prospects import opposes
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Losing
from cosmic_tui.engine.timing.windows import Claim, Payouts

ghoul = Alien("ghoul")
scraps = ghoul.mark("scraps", int)  # ships that the outcome cost from outside the encounter


@ghoul.clause(
    Losing,
    tier=Tier.LAST,
    when=lambda c, m: m.of_outcome and m.to_warp and c.won and opposes(c, m.seat),
)
async def note_scraps(c: Context, loss: Losing) -> None:
    c.leave(scraps, loss.to_warp)


def meal(c: Context, due: Payouts) -> int:
    if c.encounter.outcome != c.side:
        return 0
    beaten = sum(count for (_, side), count in due.warped.items() if side != c.side)
    return beaten + sum(mark.data for mark in c.marks(scraps))


@ghoul.power(Payouts, tier=Tier.EARLY, when=meal)
@ghoul.super(Payouts, tier=Tier.EARLY, when=meal, worth=2.0)
async def feast(c: Context, due: Payouts) -> None:
    due.claims.append(Claim(c.seat, meal(c, due), for_ships=False))


@ghoul.wild(Payouts, tier=Tier.EARLY, when=lambda c, _: c.encounter.outcome == c.side, worth=1.5)
async def nibble(c: Context, due: Payouts) -> None:
    due.claims.append(Claim(c.seat, len(enemies(c)), for_ships=False))
