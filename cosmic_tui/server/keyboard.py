"""What a guest types, made safe for the process that reads it.

Only text, keys and the mouse get through. Textual would obey a resize sent as input, past the
limit on windows, and bytes that are not UTF-8 would end it.
"""

import codecs
import re

from cosmic_tui.hosting.limits import Budget

ESC = "\x1b"
LONGEST_SEQUENCE = 32
MOUSE_COST = 2  # a moving mouse sends a dozen bytes for each cell that it crosses
LONGEST_MOUSE = 16
OLD_MOUSE = b"\x1b[M"  # three bytes follow, which are not text

# What follows ESC: a whole control sequence, or as much of one as there is. A Linux console's
# function keys have a second bracket.
_SEQUENCE = re.compile(r"\[\[?[ -?]*(?P<final>[@-~])?")
_MOUSE = re.compile(r"\[<[0-9]{1,3};[0-9]{1,4};[0-9]{1,4}[Mm]")
_KEY = re.compile(r"\[([0-9]{1,3}(;[0-9]{1,3}){0,2})?[A-FHIOPQSZ~]|\[\[[A-E]")
_SYNCHRONISED_OUTPUT = re.compile(r"\[\?2026;[0-9]\$y")


class Flood(Exception):
    """More input than the budget allows."""


class InputFilter:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._held = ""  # a sequence that has not ended
        # A lone ESC is a key and cannot wait, but the reader may still join what comes next to it.
        self._escaped = False
        self._latest = b""
        self._owed = 0  # bytes of an old-style mouse report

    def feed(self, data: bytes) -> bytes:
        """Raises `Flood`, and then passes on none of this data."""
        if len(data) * MOUSE_COST > self._budget.burst * LONGEST_MOUSE:
            raise Flood
        data = self._without_old_mouse(data)
        text, self._held = self._held + self._decoder.decode(data), ""
        kept: list[str] = []
        cost = len(data)
        for number, piece in enumerate(text.split(ESC)):
            opener = ESC if number else ""
            self._held = ""
            while (opener or self._escaped) and (sequence := _SEQUENCE.match(piece)):
                whole, piece = sequence[0], piece[sequence.end() :]
                if mouse := _MOUSE.fullmatch(whole):
                    cost -= len(whole) + 1 - MOUSE_COST
                if mouse or _KEY.fullmatch(whole) or _SYNCHRONISED_OUTPUT.fullmatch(whole):
                    kept.append(opener + whole)
                    self._escaped = False
                elif not (piece or sequence["final"]):
                    self._held = opener + whole[:LONGEST_SEQUENCE]
                opener = ""
            if rest := opener + piece:
                kept.append(rest)
                self._escaped = rest == ESC
        if not self._budget.spend(max(cost, 1)):
            raise Flood
        return "".join(kept).encode()

    def _without_old_mouse(self, data: bytes) -> bytes:
        """What is left of such a report is dropped as any unknown sequence is."""
        kept = bytearray()
        for byte in data:
            if self._owed:
                self._owed -= 1
                continue
            kept.append(byte)
            self._latest = self._latest[-2:] + kept[-1:]
            self._owed = 3 if self._latest == OLD_MOUSE else 0
        return bytes(kept)
