from cosmic_tui.effects.shared import fleets
from cosmic_tui.engine.actions import powers, ships
from cosmic_tui.engine.advice.stopping import worth_stopping
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Announced, Losing
from cosmic_tui.engine.timing.windows import Resolving

void = Alien("void")
doomed = void.side_mark("doomed")


def has_won(c: Context, _: Resolving) -> bool:
    return c.encounter.outcome == c.side


@void.power(Resolving, when=has_won)
@void.super(Resolving, when=lambda c, m: not c.is_main and has_won(c, m), worth=1.0)
async def doom_the_losers(c: Context, _: Resolving) -> None:
    c.leave(doomed, other(c.side))


def is_doomed(c: Context, loss: Losing) -> bool:
    further = loss.of_outcome and loss.by == c.seat and loss.seat in c.members(c.read(doomed))
    return further or loss.side == c.read(doomed)


@void.lingering(Losing, doomed, tier=Tier.FIRST, when=is_doomed)
async def eradicate(c: Context, loss: Losing) -> None:
    ships.eradicate(c, loss)


def can_cancel(c: Context, announced: Announced) -> object:
    kind = c.world.rules.cards[announced.use.ability.card].kind
    return kind == "artifact" and fleets.uninvolved(c)


@void.wild(
    Announced,
    once=True,
    when=can_cancel,
    worth=lambda c, m: worth_stopping(c, m.use) - (0.4 if fleets.can_spare(c) else 1.8),
)
async def cancel_artifact(c: Context, announced: Announced) -> None:
    await fleets.pay(c, c.number("wild_ships"), fleets.uninvolved(c))
    powers.cancel(c, announced.use)
