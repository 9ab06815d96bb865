"""Counts who comes: connections in all and by address, and wrong codes."""

import ipaddress
import math
import time
from collections import Counter, deque

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.hosting.limits import Clock, Limits

LOOPBACK = "loopback"
HOUSEHOLD_BITS = 64  # one IPv6 subscriber has at least all the addresses below this


def origin_of(address: str) -> str:
    """Addresses that one person could choose among count as one."""
    parsed = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(parsed, ipaddress.IPv6Address) and parsed.ipv4_mapped:
        parsed = parsed.ipv4_mapped
    if parsed.is_loopback:
        return LOOPBACK
    if isinstance(parsed, ipaddress.IPv6Address):
        return str(ipaddress.ip_network((parsed, HOUSEHOLD_BITS), strict=False))
    return str(parsed)


class Headcount:
    def __init__(self, most: int, per_address: int) -> None:
        self._most, self._per_address = most, per_address
        self._origins: Counter[str] = Counter()

    def enter(self, origin: str) -> Message | None:
        """Why not, if not."""
        if self._origins.total() >= self._most:
            return message("server.full", most=self._most)
        if origin != LOOPBACK and self._origins[origin] >= self._per_address:
            return message("server.address-full", most=self._per_address)
        self._origins[origin] += 1
        return None

    def leave(self, origin: str) -> None:
        self._origins -= Counter([origin])


class Guesses:
    """An address that has used up its guesses is not told whether even a right code is right."""

    def __init__(self, limits: Limits, clock: Clock = time.monotonic) -> None:
        self._limits, self._clock = limits, clock
        self._wrong: deque[tuple[float, str]] = deque()

    def barred(self, origin: str) -> Message | None:
        since = self._clock() - self._limits.guess_seconds
        while self._wrong and self._wrong[0][0] <= since:
            self._wrong.popleft()
        times = [at for at, by in self._wrong if by == origin]
        if len(times) < self._limits.guesses:
            return None
        return message("server.guessing", seconds=math.ceil(times[-self._limits.guesses] - since))

    def miss(self, origin: str) -> None:
        self._wrong.append((self._clock(), origin))
