"""Whom a card can be aimed at."""

from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.public.terms import SIDES, Seat, Side, other
from cosmic_tui.engine.timing.context import Context


def enemies(c: Context) -> list[Seat]:
    """The other players on the opposing side."""
    return [seat for seat in c.members(other(c.side)) if seat != c.seat]


def enemies_with_cards(c: Context) -> list[Seat]:
    return [seat for seat in enemies(c) if hands.hand(c, seat)]


def allied_sides(c: Context) -> list[Side]:
    """Those that this player helps as an ally, which a side that they lead is not."""
    return [side for side in SIDES if c.seat in c.encounter.allies[side]]


def third_parties(c: Context) -> list[Seat]:
    """For a main player: everyone but the two of them."""
    return [seat for seat in c.others if seat != c.opponent]
