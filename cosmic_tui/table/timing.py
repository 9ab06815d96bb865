"""How long things take at a table."""

import time

from msgspec import Struct

from cosmic_tui.table.protocol import Pace

READING: dict[Pace, float] = {"slow": 2.0, "normal": 1.0, "fast": 0.4, "instant": 0.0}
LONGER_DEAL = 3
SPEECH = 2  # lines of the log that take as long to read as one remark
CALLING_LINES = 2  # the time left for a Wait where there is nothing to read
STAGING_LINES = 3  # a screen takes about as long as these to turn the cards over


class Timing(Struct, frozen=True, kw_only=True):
    """In seconds, at the normal pace."""

    line: float = 0.45  # to read one line of the log
    longest_pause: float = 2.5
    grace: float = 60.0  # before an absent person's seat may be lent
    poll: float = 30.0
    clock_second: float = 1.0  # of the deal clock and the turn clock
    speaking: float = 10.0  # for which the game waits while a remark is chosen
    speaking_alone: float = 300.0
    chat_window: float = 10.0

    def reading(self, lines: int, pace: Pace) -> float:
        return min(lines * self.line, self.longest_pause) * READING[pace]


class Countdown:
    """It starts paused, unless told to run."""

    def __init__(self, seconds: float, *, running: bool = False) -> None:
        self._left = seconds
        self._since: float | None = None
        self.run(running)

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def left(self) -> float:
        spent = 0.0 if self._since is None else time.monotonic() - self._since
        return max(0.0, self._left - spent)

    @property
    def over(self) -> bool:
        return self.left <= 0

    def run(self, running: bool) -> None:
        self._left = self.left
        self._since = time.monotonic() if running else None
