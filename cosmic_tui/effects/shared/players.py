"""Whom a card can be aimed at."""

from cosmic_tui.engine.public.terms import Seat, other
from cosmic_tui.engine.timing.context import Context


def enemies(c: Context) -> list[Seat]:
    """The other players on the opposing side."""
    return [seat for seat in c.members(other(c.side)) if seat != c.seat]


def third_parties(c: Context) -> list[Seat]:
    """For a main player: everyone but the two of them."""
    return [seat for seat in c.others if seat != c.opponent]
