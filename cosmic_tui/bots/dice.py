"""A bot's own randomness: cheap to start afresh for each question, and alike on every Python."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
_MASK = (1 << 64) - 1
_GOLDEN = 0x9E3779B97F4A7C15


def mix(seed: int, salt: int) -> int:
    """A new seed, unrelated to either number (SplitMix64)."""
    mixed = (seed + (salt + 1) * _GOLDEN) & _MASK
    mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
    return mixed ^ (mixed >> 31)


class Dice:
    __slots__ = ("_state",)

    def __init__(self, seed: int, salt: int = 0) -> None:
        self._state = mix(seed, salt)

    def below(self, bound: int) -> int:
        self._state = state = (self._state * 0x5851F42D4C957F2D + _GOLDEN) & _MASK
        return (state * bound) >> 64

    def fraction(self) -> float:
        return self.below(1 << 53) / (1 << 53)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]
