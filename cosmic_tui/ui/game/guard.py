"""Keeps an Enter or a tap that was meant for one prompt from answering the next."""

import math
import time
from collections.abc import Callable

from cosmic_tui.table.protocol import Ask, Curtain, Frame, LastCall, NoChance, Waiting

CURTAIN = 0.7  # seconds: longer than a double press, and than the wait before a held key repeats
BRIEF = 0.25
ATTENTIVE = 3.0  # seconds after a press in which the player is surely still looking
REPEAT = 0.07  # presses this close together are one held key
DOUBLE_TAP = 0.5


class Guard:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self._until = 0.0
        self._last_press = -math.inf
        self._last_tap = -math.inf
        self._tapped_prompt = False  # the last tap was on this prompt
        self._final = False  # a held key must not answer it

    def prompt_changed(self, before: Frame | None, frame: Frame) -> None:
        prompt = frame.prompt
        grave = isinstance(prompt, Ask) and any(stake.grave for stake in prompt.stakes.values())
        self._final = grave or isinstance(prompt, Curtain | LastCall)
        self._until, self._tapped_prompt = 0.0, False
        if isinstance(prompt, Curtain):
            self._until = self.clock() + CURTAIN
        elif before and isinstance(prompt, Ask | LastCall | NoChance):
            haggling = frame.talks is not None and frame.pace != "instant"
            if haggling or _comes_unforeseen(before) or (self._final and frame.pace != "instant"):
                self.hold_briefly()

    def attentive(self) -> bool:
        return self.clock() - self._last_press < ATTENTIVE

    def hold_briefly(self) -> None:
        self._until = max(self._until, self.clock() + BRIEF)

    def allows(self) -> bool:
        """Whether a press now counts."""
        now, last = self.clock(), self._last_press
        self._last_press = now
        return now >= self._until and not (self._final and now - last < REPEAT)

    def allows_tap(self) -> bool:
        """Not the second of a double tap whose first has answered already."""
        now = self.clock()
        if now - self._last_tap < DOUBLE_TAP and not self._tapped_prompt:
            return False
        self._last_tap, self._tapped_prompt = now, True
        return True


def _comes_unforeseen(before: Frame) -> bool:
    """Enter meant something else just now, and nobody could know when that would change."""
    if isinstance(before.prompt, Waiting):
        return before.prompt.hurry and before.pace != "instant"
    return isinstance(before.prompt, Curtain)
