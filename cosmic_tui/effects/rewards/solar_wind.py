from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import SIDES, other
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.queries import Colonising
from cosmic_tui.engine.timing.windows import Revealed

solar_wind = Effects("solar-wind")
blowing = solar_wind.flag("blowing")


def worth(c: Context, _: Revealed) -> float:
    """For a colony of one's own, or to deny a rival theirs."""
    side = next((side for side in SIDES if hints.is_winning(c, side)), None)
    if side is None:
        return -1.0
    gain = 0.0
    for ally in c.encounter.allies[side]:
        if hints.colony_worth(c, ally, c.planet) > 0:
            stake = 3.0 if hints.near_win(c, ally) else 0.4
            gain += stake + 1.2 if ally in (c.seat, c.partner) else -stake
    return -gain if side == query(c.world, Colonising()).side else gain


@solar_wind.play(Revealed, worth=worth)
async def blow(c: Context, _: Revealed) -> None:
    c.leave(blowing, label=c.proclaim("blows"))


@solar_wind.adjusts(Colonising, blowing, tier=Tier.LATE)
def swap_gains(_: Context, colonising: Colonising) -> None:
    colonising.side = other(colonising.side)
