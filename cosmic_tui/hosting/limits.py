"""How much one server takes. `docs/hosting.md` states these."""

import time
from collections.abc import Callable

from msgspec import Struct

Clock = Callable[[], float]

USUAL_WINDOW = (80, 24)
UPRIGHT_WINDOW = (48, 36)  # the smallest that is narrower than the usual one
LARGEST_WINDOW = (300, 100)
CHILD_MEMORY = 600 * 2**20  # bytes of address space
LARGEST_BACKLOG = 8 * 2**20  # bytes that a connection's process has not read
LARGEST_WEB_MESSAGE = 8192  # bytes
LARGEST_UNSENT = 65_536  # bytes for a browser, beyond which its process waits


class Limits(Struct, frozen=True, kw_only=True):
    connections: int = 64
    per_address: int = 16  # not of loopback, where a tunnel brings everybody
    knocking: int = 64  # connected, and not yet let in
    turned_away: int = 8  # beyond those, kept only until they can be told why
    starting: int = 3  # processes at once; the others queue
    tables: int = 16
    guesses: int = 5  # wrong codes from one address within `guess_seconds`
    guess_seconds: float = 60.0
    login_seconds: float = 120.0  # long enough to compare a fingerprint
    keepalive_seconds: float = 15.0
    input_burst: int = 4096  # bytes
    input_rate: int = 1024  # bytes a second


class Budget:
    """It holds `burst` at most, and refills at `rate` a second."""

    def __init__(self, burst: float, rate: float, clock: Clock = time.monotonic) -> None:
        self.burst, self._rate, self._clock = burst, rate, clock
        self._left, self._at = burst, clock()

    def spend(self, cost: float) -> bool:
        now = self._clock()
        self._left = min(self.burst, self._left + (now - self._at) * self._rate) - cost
        self._at = now
        return self._left >= 0


def clamped(width: int, height: int) -> tuple[int, int]:
    """A client that does not know its size says 0."""
    return (
        min(width or USUAL_WINDOW[0], LARGEST_WINDOW[0]),
        min(height or USUAL_WINDOW[1], LARGEST_WINDOW[1]),
    )
