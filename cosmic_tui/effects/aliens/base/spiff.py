from cosmic_tui.effects.shared.fleets import saving_worth
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice.stopping import leads_to_a_colony
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Losing

spiff = Alien("spiff")


def margin(c: Context, loss: Losing) -> int:
    """By how much Spiff lost, where these are its beaten ships and both cards were attacks."""
    encounter = c.encounter
    own = (loss.seat, loss.side) == (c.seat, OFFENSE) and loss.to_warp
    if not own or encounter.outcome != DEFENSE or not encounter.totals:
        return 0
    behind = encounter.totals[DEFENSE] - encounter.totals[OFFENSE]
    if behind >= 0:
        return behind
    # A higher total lost by the gap only where it lost for being the higher.
    now, reversed_gap = combat.verdicts(c, (0, 2 * behind), OFFENSE)
    return -behind if (now.outcome, reversed_gap.outcome) == (DEFENSE, OFFENSE) else 0


@spiff.power(
    Losing,
    tier=Tier.FIRST,
    when=lambda c, m: margin(c, m) >= c.number("margin"),
    worth=2.0,
    harm=leads_to_a_colony,
)
@spiff.super(
    Losing,
    tier=Tier.FIRST,
    when=lambda c, m: c.number("super_margin") <= margin(c, m) < c.number("margin"),
    worth=2.0,
    harm=leads_to_a_colony,
)
async def crash_land(c: Context, loss: Losing) -> None:
    count = min(c.number("ships"), loss.to_warp)
    loss.spare(OFFENSE, count)
    await ships.land(c, c.planet, {c.seat: {OFFENSE: count}})


@spiff.wild(
    Losing,
    when=lambda c, m: (m.seat, m.side) == (c.seat, DEFENSE) and m.to_warp,
    worth=lambda c, _: saving_worth(c, 1.5),
)
async def hold_on(c: Context, loss: Losing) -> None:
    loss.spare(c.planet, min(c.number("wild_ships"), loss.to_warp))
    c.say("stays", who=c.seat, at=c.planet)
