"""Hints for zaps and their like: what it is worth to cancel another player's use."""

from collections.abc import Callable

from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import (
    must_stop_the_offense,
    needs_outright_win,
    opposes,
)
from cosmic_tui.engine.book.abilities import Use
from cosmic_tui.engine.public.terms import OFFENSE, Phase, Side, other
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Announced
from cosmic_tui.engine.timing.windows import Revealed

# For an ability's `harm`.
TRIFLING = -0.5
ENDS_THE_GAME = 3.0

SAFE_LEAD = 8  # most powers that add to a total add less
DOUBT = 0.5  # off the stake, where the use may well change nothing


def worth_stopping(c: Context, use: Use) -> float:
    """Of cancelling what was just announced."""
    if use.seat in (c.seat, c.partner):
        return -3.0
    harm = use.ability.harm
    judged = harm(c, use) if callable(harm) else harm
    if judged is not None:
        return judged
    if c.seat in use.targets:
        return 1.5
    fight_is_on = c.encounter.outcome is None and c.world.state.phase not in (
        Phase.START_TURN,
        Phase.REGROUP,
    )
    if not fight_is_on:
        return -1.0
    worth = turns_the_encounter(c, use)
    if not isinstance(use.moment, Revealed):
        return worth - DOUBT
    if not use.ability.mandatory:
        return worth
    lead = hints.lead(c, OFFENSE)
    return -1.0 if lead is None else worth - DOUBT * (abs(lead) > SAFE_LEAD)


def stake(c: Context, side: Side) -> float:
    """What it is worth to this player that a side should win."""
    if side != OFFENSE and must_stop_the_offense(c):
        return 2.5
    if side not in c.sides:
        return -1.0
    if side == OFFENSE and hints.near_win(c, c.seat):
        return 2.5
    return 1.5 if c.is_main else 0.8


def turns_the_encounter(c: Context, use: Use) -> float:
    """The `harm` of a use that can win for its side. Stopping it is no help if they win anyway."""
    sides = c.as_seat(use.seat).sides
    if not sides or (isinstance(use.moment, Revealed) and hints.is_winning(c, sides[0])):
        return -1.0
    return stake(c, other(sides[0]))


def adds_to_total(amount: Callable[[Context], int]) -> Callable[[Context, Use], float]:
    """The `harm` of a power that adds so much, as worked out from public facts for its user."""

    def harm(c: Context, use: Use) -> float:
        user = Context(c.world, use.seat, use.ability, own_power=use.power)
        turns = hints.swing(user, user.side, amount(user)) > 0
        return turns_the_encounter(c, use) if turns else TRIFLING

    return harm


def leads_to_a_colony(c: Context, use: Use) -> float | None:
    """The `harm` of a use that brings its player a colony, or the chance of one."""
    return ENDS_THE_GAME if hints.near_win(c, use.seat) else None


def zaps_for_a_win(c: Context, use: Use) -> float | None:
    """The `harm` of a zap, where it answers a power that is the better for it."""
    if not (isinstance(use.moment, Announced) and use.moment.use.ability.welcomes_zap):
        return None
    return turns_the_encounter(c, use.moment.use)


def zap_worth(c: Context, use: Use) -> float:
    if not use.ability.welcomes_zap:
        return worth_stopping(c, use)
    return 2.5 if needs_outright_win(c) and not opposes(c, use.seat) else -3.0
