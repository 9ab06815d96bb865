from cosmic_tui.effects.shared.conditions import is_due_some
from cosmic_tui.engine.actions import alliances
from cosmic_tui.engine.advice import hints, prospects
from cosmic_tui.engine.public.terms import SIDES, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Rewarding
from cosmic_tui.engine.timing.windows import Answering, Invited

lunatic = Alien("lunatic")


def worth(c: Context, _: Invited) -> float:
    """Backing the opponent pays where the encounter looks lost anyway."""
    if c.is_defense and hints.near_win(c, c.offense):
        return -3.0
    return 3 * (0.25 - prospects.best_odds(c))


@lunatic.power(Invited, when=lambda c, _: alliances.can_send(c, c.seat, other(c.side)), worth=worth)
async def ally_against_self(c: Context, _: Invited) -> None:
    await alliances.join(c, c.seat, other(c.side))


@lunatic.wild(
    Rewarding,
    when=is_due_some,
    worth=lambda c, _: 1.2 if c.world.in_warp(c.seat) else -0.2,
)
async def take_both(_: Context, due: Rewarding) -> None:
    due.both = True


def invited_by_both(c: Context, answering: Answering) -> bool:
    return answering.seat == c.seat and all(c.seat in c.encounter.invited[side] for side in SIDES)


@lunatic.super(
    Answering,
    when=invited_by_both,
    worth=lambda c, _: 0.5 if c.world.in_warp(c.seat) < 6 else -0.5,
)
async def join_both(_: Context, answering: Answering) -> None:
    answering.both = True
