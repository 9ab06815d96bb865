"""From each version of the save format to the next. `docs/saves.md` says how to add one.

A migration changes plain data in place, and names no class of today's, which will change again.
"""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import NamedTuple

import msgspec

from cosmic_tui.table.record.patches import difference, patched
from cosmic_tui.table.record.strict import Plain

Change = Callable[[Plain], object]


class Migration(NamedTuple):
    body: Change | None = None
    chapter: Change | None = None
    board: Change | None = None  # each recorded `View`


def _body_from_1(body: Plain) -> None:
    """Version 1 paused at every window, and whoever had claimed one has now called Wait."""
    body.setdefault("proposal", None)
    body["talk"] = {"cast": {}, "remarks": []}
    body["setup"] |= {"cast": [], "played_on": False}
    body["setup"]["settings"]["played"] = []
    body["setup"]["house"]["talk"] = "full"
    old = body.pop("stops")
    holds, rules = old.get("holds", []), old.get("rules", {})
    plays = [
        int(seat)
        for seat, chosen in old.get("chosen", {}).items()
        if any(picks != ["pass"] for picks in chosen.values())
    ]
    company = sum(sitter["bot"] is None for sitter in body["setup"]["sitters"]) > 1
    callers = [*old.get("claims", []), *plays, *holds] if company else []
    stops = {
        "armed": holds,
        "turn": 0,
        "hushed": {},
        "encounter": old.get("encounter", 0),
        "declined": old.get("declined", {}),
    }
    reach: Plain = {
        **{name: [] for name in ("windows", "waved", "missed", "chances", "sights")},
        **{"moment": None, "floor": 0, "taken": None},
        "calls": {str(seat): {"stage": 0, "passed": 0} for seat in callers},
    }
    body["interrupts"] = {
        "standing": {"choices": {}, "rules": rules, "sharing": []},
        "passing": {"stops": stops, "reach": reach, "answers": {}, "laid": old.get("laid", {})},
    }


def _chapter_from_1(chapter: Plain) -> None:
    for event in chapter["events"]:
        event.setdefault("audience", None)
        event["message"].setdefault("values", {})


# The first is from version 1 to 2.
MIGRATIONS = [Migration(body=_body_from_1, chapter=_chapter_from_1)]


def migrate(body: Plain, chapters: Sequence[Plain], version: int) -> None:
    for migration in MIGRATIONS[version - 1 :]:
        if migration.body:
            migration.body(body)
        for chapter in chapters:
            if migration.chapter:
                migration.chapter(chapter)
            if migration.board:
                _change_boards(chapter["steps"], migration.board)


def _change_boards(steps: Sequence[Plain], change: Change) -> None:
    old = last = None
    for step in steps:
        if step["patch"]:
            old = patched(old, msgspec.msgpack.decode(step["patch"]))
            change(new := deepcopy(old))
            step["patch"], last = msgspec.msgpack.encode(difference(last, new)), new
