"""The boards that a record's steps make."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from cosmic_tui.table.record.history import Step
from cosmic_tui.table.record.patches import patched
from cosmic_tui.table.record.strict import Plain


class Board(NamedTuple):
    lines: int  # of the log
    view: Plain
    known: bool  # if not, `view` is the last that was


def boards_in(steps: Sequence[Step]) -> Iterator[Board]:
    view = next((patched(None, msgspec.msgpack.decode(s.patch)) for s in steps if s.patch), None)
    for step in steps:
        if step.patch:
            view = patched(view, msgspec.msgpack.decode(step.patch))
        yield Board(step.lines, view, step.patch is not None)
