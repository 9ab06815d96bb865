"""Chance for defaults that nobody should foresee. It never touches the game's own dice."""

from collections.abc import Sequence
from typing import TypeVar
from zlib import crc32

from cosmic_tui.engine.model.chance import GOLDEN, MASK, scramble
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.context import Context

T = TypeVar("T")


def whim(c: Context, seat: Seat, about: str = "") -> float:
    """From 0 to below 1. It is that player's secret, and the same for the whole question."""
    state = c.world.state
    mixed = state.players[seat].whims + GOLDEN * state.decisions + crc32(about.encode())
    return (scramble(mixed & MASK) >> 11) / (1 << 53)


def any_of(c: Context, seat: Seat, items: Sequence[T]) -> T:
    return items[int(whim(c, seat) * len(items))]
