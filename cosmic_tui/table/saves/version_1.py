"""Saves of release 1.0.0, which recorded the answers and the log but no boards and no wording."""

import base64
import zlib
from collections.abc import Sequence

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from cosmic_tui.catalog.text.released import released_messages
from cosmic_tui.engine import checkpoints
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.game import Position
from cosmic_tui.engine.public.events import Event
from cosmic_tui.table.record.history import Chapter, Past, pack, race_of, unpack
from cosmic_tui.table.record.phrases import Rewording
from cosmic_tui.table.record.strict import Plain
from cosmic_tui.table.saves.rebuilding import Rerun, boards_of
from cosmic_tui.table.saves.shelf import Summary


class Envelope(Struct, frozen=True, forbid_unknown_fields=True):
    format: str
    version: int
    summary: Summary
    checksum: str
    game: Raw


def checksum(game: bytes) -> str:
    return f"{zlib.crc32(game):08x}"


def read(data: bytes) -> Plain:
    """Its `game`. Raises `ValueError`."""
    envelope = msgspec.json.decode(data, type=Envelope)
    game = msgspec.json.format(bytes(envelope.game), indent=-1)
    if checksum(game) != envelope.checksum:
        raise ValueError("the checksum is wrong")
    return msgspec.json.decode(game)


def chapters_from(body: Plain) -> list[Plain]:
    """Takes them out of a `game`, and leaves it laid out as later versions are."""
    position = body["position"]
    position["checkpoint"] = base64.b64decode(position["checkpoint"])
    chapters = [
        unpack(base64.b64decode(packed)) | {"steps": [], "race": [], "phrases": {}, "cards": []}
        for packed in body.pop("history")
    ]
    last = chapters[-1]
    earlier = sum(len(chapter["events"]) for chapter in chapters[:-1])
    del last["events"][max(position["events"] - earlier, 0) :]
    del last["answers"][len(last["answers"]) - len(position["answers"]) :]
    last["race"] = body.pop("race")
    return chapters


def recorded(
    rules: Rulebook, chapters: Sequence[Chapter], position: Position, names: Sequence[str]
) -> list[bytes]:
    """Packed chapters like today's, with every board that playing them again gives."""
    catalog = rules.catalog
    final = Rerun(rules, position.checkpoint).board
    reword = Rewording(
        catalog, released_messages(), {}, [each.colour for each in final.players], names
    )
    race = race_of(chapters)
    past = Past((), Position(chapters[0].checkpoint, [], 0), race[:1])
    events: list[Event] = []
    ends = [*(chapter.checkpoint for chapter in chapters[1:]), position.checkpoint]
    for chapter, checkpoint in zip(chapters, ends, strict=True):
        start = len(events)
        events += chapter.reworded(reword).events
        reached = checkpoints.decode(rules, checkpoint).encounters
        so_far = tuple(point for point in race if point.encounter <= reached) or race[:1]
        past = replace(past, answers=tuple(chapter.answers), race=so_far)
        for lines, board in boards_of(rules, chapter, events[start:], checkpoint):
            past = past.with_step(catalog, events, start + lines, board)
        past = past.closed(catalog, events, Position(checkpoint, [], len(events)))
    return [*past.chapters, pack(replace(past, race=race).chapter(catalog, events, past.opening))]
