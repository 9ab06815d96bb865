from cosmic_tui.effects.shared.fleets import saving_worth
from cosmic_tui.effects.tech.cards import Tech
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Losing

collapsium_hulls = Tech("collapsium-hulls")


def lost_narrowly(c: Context, loss: Losing) -> bool:
    totals = c.encounter.totals
    return (
        (loss.seat, loss.side, c.encounter.outcome) == (c.seat, DEFENSE, OFFENSE)
        and totals is not None
        and abs(totals[OFFENSE] - totals[DEFENSE]) <= c.number("margin")
        and min(loss.to_warp, loss.ships.get(c.planet, 0)) > 0
    )


@collapsium_hulls.use(Losing, when=lost_narrowly, worth=lambda c, _: saving_worth(c, 2.0))
async def hold_on(c: Context, loss: Losing) -> None:
    loss.spare(c.planet, min(c.number("ships"), loss.to_warp, loss.ships[c.planet]))
