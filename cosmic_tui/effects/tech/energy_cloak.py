from cosmic_tui.effects.tech.cards import Tech
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import DEFENSE
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import Inviting, Launched

energy_cloak = Tech("energy-cloak")
cloaked = energy_cloak.flag("cloaked")


def worth(c: Context, _: Launched) -> float:
    if hints.colony_worth(c, c.seat, c.planet) <= 0:
        return -1.0
    return 3.0 if hints.near_win(c, c.seat) else hints.threat(c, c.seat) - 2


@energy_cloak.one_use(Launched, worth=worth)
async def cloak(c: Context, _: Launched) -> None:
    c.leave(cloaked, target=c.defense, label=c.message("label"))


@energy_cloak.lingering(Inviting, cloaked, tier=Tier.FIRST, when=lambda _, m: m.side == DEFENSE)
async def bar_invitations(c: Context, inviting: Inviting) -> None:
    inviting.allowed.clear()
