"""Zapping a power, as an artifact and a tech both do, and cancelling such a zap."""

from cosmic_tui.engine.actions.powers import can_zap, cancel, zap
from cosmic_tui.engine.advice.stopping import worth_stopping, zap_worth, zaps_for_a_win
from cosmic_tui.engine.timing.authoring import Traits
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Announced

A_ZAP = Traits[Announced](
    zaps=True,
    when=lambda c, m: can_zap(c, m.use),
    aims=lambda _, m: [m.use.seat],
    worth=lambda c, m: zap_worth(c, m.use),
    harm=zaps_for_a_win,
)
AGAINST_A_ZAP = Traits[Announced](
    when=lambda c, m: m.use.ability.zaps and m.use.aim == c.seat,
    worth=lambda c, m: worth_stopping(c, m.use),
)


async def zap_power(c: Context, announced: Announced) -> None:
    zap(c, announced.use)


async def cancel_zap(c: Context, announced: Announced) -> None:
    cancel(c, announced.use)
