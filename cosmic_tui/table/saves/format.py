"""The save format, version 1. `docs/saves.md` describes it."""

import zlib
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Raw, Struct

from cosmic_tui.catalog.loading import Overlay, load
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.effects import rulebook
from cosmic_tui.engine import invariants
from cosmic_tui.engine.game import Position
from cosmic_tui.table.haggling import Proposal
from cosmic_tui.table.interrupts.stops import Stops
from cosmic_tui.table.match import Bookmark, Match, Past
from cosmic_tui.table.protocol import Scores
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.history import Chapter, pack, unpack
from cosmic_tui.table.saves.shelf import FORMAT, VERSION, Summary, read_save_bytes
from cosmic_tui.table.seating import checked
from cosmic_tui.table.setup import Setup


class Body(Struct, frozen=True, forbid_unknown_fields=True):
    setup: Setup
    cards: Overlay
    bot_seed: int
    position: Position
    beats: Annotated[int, Meta(ge=0)]
    stops: Stops
    race: Annotated[tuple[Scores, ...], Meta(min_length=1)]
    history: Annotated[tuple[str, ...], Meta(min_length=1)]
    proposal: Proposal | None = None


class Envelope(Struct, frozen=True, forbid_unknown_fields=True):
    format: str
    version: int
    summary: Summary
    checksum: str
    game: Raw


class Opened(NamedTuple):
    body: Body
    match: Match
    chapters: list[Chapter]
    stepped_back: bool  # its last answers no longer fit the rules, and were dropped


def encode_save(
    match: Match,
    setup: Setup,
    cards: Overlay,
    bot_seed: int,
    stops: Stops,
    proposal: Proposal | None,
) -> bytes:
    bookmark, view = match.bookmark(), match.view(None)
    history = (*bookmark.past.chapters, pack(match.unfinished_chapter()))
    race = bookmark.past.race
    body = Body(
        setup, cards, bot_seed, bookmark.position, bookmark.beats, stops, race, history, proposal
    )
    summary = Summary(
        saved=datetime.now(UTC).replace(microsecond=0),
        over=match.game.over,
        encounter=race[-1].encounter,
        colours=[player.colour for player in view.players],
        names=[sitter.name for sitter in setup.sitters],
        people=setup.people,
        aliens=[player.powers[0].alien if player.powers else None for player in view.players],
        scores=[player.score for player in view.players],
    )
    game = msgspec.json.encode(body)
    return msgspec.json.encode(Envelope(FORMAT, VERSION, summary, checksum(game), Raw(game)))


def checksum(game: bytes) -> str:
    return f"{zlib.crc32(game):08x}"


def open_save(path: Path) -> Opened:
    """Only reads. Whatever is wrong with the file raises `SaveError`."""
    data = read_save_bytes(path)
    try:
        envelope = msgspec.json.decode(data, type=Envelope)
        game = msgspec.json.format(bytes(envelope.game), indent=-1)
    except (ValueError, RecursionError) as error:
        raise SaveError("save-damaged", path) from error
    if checksum(game) != envelope.checksum:
        raise SaveError("save-damaged", path)
    try:
        return _rebuild(msgspec.json.decode(game, type=Body))
    except Exception as error:
        # The engine trusts its state, so one that it never made can fail it in any way at all.
        raise SaveError("save-unplayable", path, reason=_brief(error)) from error


def _rebuild(body: Body) -> Opened:
    if checked(body.setup) != body.setup:
        raise ValueError("a name is not plain text")
    rules = rulebook(load(body.cards))
    chapters = [unpack(packed) for packed in body.history]
    events = [event for chapter in chapters for event in chapter.events]
    last = chapters[-1]
    opening = Position(
        checkpoint=last.checkpoint, answers=[], events=len(events) - len(last.events)
    )
    if not opening.events <= body.position.events <= len(events):
        raise ValueError("the history does not lead to the position")
    past = Past(body.history[:-1], opening, tuple(last.answers), body.race)
    match, stepped_back = Match.reopen(rules, Bookmark(body.position, body.beats, past), events)
    invariants.check(match.game)
    if len(match.view(None).players) != len(body.setup.sitters):
        raise ValueError("the seats are not the game's")
    return Opened(body, match, chapters, stepped_back)


def _brief(error: Exception) -> str:
    return plain(f"{type(error).__name__}: {error}"[:1000], 120)
