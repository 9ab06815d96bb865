"""Conditions that several cards share. Those that take a moment serve as a `when`."""

from typing import Protocol

from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.context import Context


def won_or_dealt(c: Context) -> bool:
    """For a main player: the side that they lead has won, or they have made a deal."""
    return c.encounter.outcome == c.side or c.made_deal


def lost_or_failed_to_deal(c: Context) -> bool:
    return c.lost or c.failed_to_deal


class _Personal(Protocol):
    @property
    def seat(self) -> Seat | None: ...


class _Counted(_Personal, Protocol):
    @property
    def count(self) -> int: ...


def is_mine(c: Context, moment: _Personal) -> bool:
    return moment.seat == c.seat


def is_due_some(c: Context, moment: _Counted) -> bool:
    """The moment is this player's, and gives them at least one ship, card or reward."""
    return moment.seat == c.seat and moment.count > 0
