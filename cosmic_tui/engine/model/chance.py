"""Randomness from the state alone (SplitMix64), the same on every Python."""

from collections.abc import Sequence
from typing import TypeVar

from cosmic_tui.engine.model.state import State

T = TypeVar("T")
MASK = (1 << 64) - 1
GOLDEN = 0x9E3779B97F4A7C15


def scramble(mixed: int) -> int:
    """SplitMix64's output for one 64-bit state."""
    mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & MASK
    return mixed ^ (mixed >> 31)


def below(state: State, bound: int) -> int:
    state.exposures += 1
    state.random = (state.random + GOLDEN) & MASK
    return scramble(state.random) % bound


def shuffle(state: State, items: list[T]) -> None:
    for last in range(len(items) - 1, 0, -1):
        pick = below(state, last + 1)
        items[last], items[pick] = items[pick], items[last]


def sample(state: State, items: Sequence[T], count: int) -> list[T]:
    """Up to `count` of them."""
    left = list(items)
    return [left.pop(below(state, len(left))) for _ in range(min(count, len(left)))]


def whims(seed: int, seat: int) -> int:
    """A player's own seed, which costs the game's dice no throw."""
    return scramble(scramble(seed & MASK) ^ (seat + 1))
