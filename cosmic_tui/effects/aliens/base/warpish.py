from cosmic_tui.engine import combat
from cosmic_tui.engine.actions.plays import add_to_total
from cosmic_tui.engine.advice.prospects import boost_worth
from cosmic_tui.engine.advice.stopping import adds_to_total
from cosmic_tui.engine.public.terms import other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import Revealed

warpish = Alien("warpish")


def all_dead(c: Context) -> int:
    return sum(c.world.in_warp(seat) for seat in c.world.seats) * c.number("per_ship")


@warpish.power(
    Revealed, when=lambda c, _: combat.own_face(c).is_attack, harm=adds_to_total(all_dead)
)
async def raise_the_dead(c: Context, _: Revealed) -> None:
    add_to_total(c, c.side, all_dead(c))


def own_dead(c: Context, _: Revealed) -> int:
    return c.world.in_warp(c.seat) * c.number("wild_per_ship")


@warpish.wild(Revealed, when=own_dead, worth=lambda c, m: boost_worth(c, own_dead(c, m)))
async def raise_own_dead(c: Context, revealed: Revealed) -> None:
    add_to_total(c, c.side, own_dead(c, revealed))


def haunting(c: Context, _: Revealed) -> int:
    return -c.world.in_warp(c.opponent) * c.number("super_per_ship")


@warpish.super(
    Revealed,
    when=haunting,
    worth=lambda c, m: boost_worth(c, haunting(c, m), other(c.side)),
)
async def haunt(c: Context, revealed: Revealed) -> None:
    add_to_total(c, other(c.side), haunting(c, revealed))
