"""Hints that several cards share. Like every hint, they use only what the holder knows."""

from cosmic_tui.engine import hints
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.moments import Use
from cosmic_tui.engine.terms import Seat


def opposes(c: Context, seat: Seat) -> bool:
    """That player is in the encounter, on another side than this one."""
    theirs = c.as_seat(seat).sides
    return seat != c.seat and bool(c.sides and theirs) and theirs[0] != c.side


def worth_stopping(c: Context, use: Use) -> float:
    """Of cancelling what was just announced."""
    if use.seat == c.seat:
        return -3.0
    if use.aim == c.seat:
        return 1.5
    if hints.near_win(c, use.seat) and c.as_seat(use.seat).is_offense and not c.is_ally:
        return 2.0
    if opposes(c, use.seat):
        return 1.0 if c.is_main else 0.3
    return -1.0
