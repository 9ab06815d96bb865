"""A bot's own randomness: cheap to start afresh for each question, and alike on every Python."""

from collections.abc import Sequence
from math import log
from typing import TypeVar

from cosmic_tui.engine.model.chance import GOLDEN, MASK, scramble

T = TypeVar("T")


def mix(seed: int, salt: int) -> int:
    """A new seed, unrelated to either number (SplitMix64)."""
    return scramble((seed + (salt + 1) * GOLDEN) & MASK)


class Dice:
    __slots__ = ("_state",)

    def __init__(self, seed: int, salt: int = 0) -> None:
        self._state = mix(seed, salt)

    def below(self, bound: int) -> int:
        self._state = state = (self._state * 0x5851F42D4C957F2D + GOLDEN) & MASK
        return (state * bound) >> 64

    def fraction(self) -> float:
        return self.below(1 << 53) / (1 << 53)

    def gumbel(self) -> float:
        """Added to each of some values, it makes the greatest a draw from their softmax."""
        return -log(-log(self.fraction() or 0.5))

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]
