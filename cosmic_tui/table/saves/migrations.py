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
    """Version 1 left out whatever had its default value."""
    body.setdefault("proposal", None)
    body["setup"]["cast"] = []
    body["setup"]["house"]["talk"] = "full"
    body["stops"] = {
        "rules": {},
        "holds": [],
        "claims": [],
        "response": False,
        "last_main": 0,
        "merged_at": None,
        "chosen": {},
        "encounter": 0,
        "declined": {},
        "laid": {},
    } | body["stops"]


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
