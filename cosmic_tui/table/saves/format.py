"""What a save holds, and opening one of any version. `docs/saves.md` describes the format."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.loading import Overlay, load
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.effects import rulebook
from cosmic_tui.engine import invariants
from cosmic_tui.engine.game import Position
from cosmic_tui.table.casting import Transcript
from cosmic_tui.table.haggling import Proposal
from cosmic_tui.table.interrupts.memory import Memory
from cosmic_tui.table.match import Bookmark, Match
from cosmic_tui.table.record.history import Chapter, Past, pack, unpack
from cosmic_tui.table.record.phrases import Rewording
from cosmic_tui.table.record.strict import strictly
from cosmic_tui.table.saves import journal, version_1
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.journal import Contents
from cosmic_tui.table.saves.migrations import migrate
from cosmic_tui.table.saves.results import Result, first_aliens
from cosmic_tui.table.saves.shelf import VERSION, Summary, look_inside
from cosmic_tui.table.seating import checked
from cosmic_tui.table.setup import Setup


class Body(Struct, frozen=True):
    """All that a table needs to play on."""

    setup: Setup
    cards: Overlay
    bot_seed: int
    position: Position
    beats: Annotated[int, Meta(ge=0)]
    interrupts: Memory
    proposal: Proposal | None
    talk: Transcript


class Stored(NamedTuple):
    summary: Summary
    body: Body
    chapters: list[Chapter]  # the last is unfinished, and ends at the body's checkpoint
    packed: list[bytes]

    def reworded(self, catalog: Catalog) -> list[Chapter]:
        """The chapters, with no message that this catalog cannot word."""
        cards = {card.id: card for chapter in self.chapters for card in chapter.cards}
        colours, names = self.summary.colours, _names(self.body.setup)
        return [
            chapter.reworded(Rewording(catalog, chapter.phrases, cards, colours, names))
            for chapter in self.chapters
        ]


class Opened(NamedTuple):
    body: Body
    match: Match
    chapters: list[Chapter]
    stepped_back: bool  # its last answers no longer fit the rules, and were dropped


def contents_of(match: Match, body: Body) -> Contents:
    game, view, past, catalog = match.game, match.view(None), match.past, match.rules.catalog
    if game.over:
        past = past.closed(catalog, game.events, body.position)
    summary = Summary(
        saved=datetime.now(UTC).replace(microsecond=0),
        over=game.over,
        encounter=match.encounter,
        colours=[player.colour for player in view.players],
        names=_names(body.setup),
        people=body.setup.people,
        aliens=[player.powers[0].alien if player.powers else None for player in view.players],
        scores=[player.score for player in view.players],
        played_on=body.setup.played_on,
    )
    if game.over:
        held = [[power.alien for power in player.powers] for player in view.players]
        result = Result(
            winners=game.winners,
            aliens=first_aliens((event.message for event in game.events), held),
            bots=[sitter.bot for sitter in body.setup.sitters],
            characters=[body.talk.cast.get(player.seat) for player in view.players],
        )
        summary = replace(summary, result=result)
    unfinished = pack(past.chapter(catalog, game.events, body.position))
    return Contents(summary, (*past.chapters, unfinished), pack(body))


def read_save(path: Path, sent: bytes | None = None) -> Stored:
    """In today's form. Only version 1 needs the rules for that. Raises `SaveError`.

    With `sent`, the file's bytes as a server sent them, `path` only names it.
    """
    data, version, summary = look_inside(path, sent)
    try:
        old = version_1.read(data) if version == 1 else None
        packed, packed_body = ([], b"") if version == 1 else journal.read(data)
    except (ValueError, RecursionError) as error:
        raise SaveError("save-damaged", path) from error
    with blamed_on(path):
        plain_body = old if version == 1 else unpack(packed_body)
        parts = version_1.chapters_from(old) if version == 1 else list(map(unpack, packed))
        migrate(plain_body, parts, version)
        body, chapters = strictly(plain_body, Body), [strictly(part, Chapter) for part in parts]
        _check(body, chapters)
        if version == 1:
            rules = rulebook(load(body.cards))
            packed = version_1.recorded(rules, chapters, body.position, _names(body.setup))
            chapters = [strictly(unpack(part), Chapter) for part in packed]
        elif version < VERSION:
            packed = list(map(pack, chapters))
        return Stored(summary, body, chapters, packed)


def open_save(path: Path) -> Opened:
    """Only reads. Whatever is wrong with the file raises `SaveError`."""
    stored = read_save(path)
    body = stored.body
    with blamed_on(path):
        rules = rulebook(load(body.cards))
        chapters = stored.reworded(rules.catalog)
        events = [event for chapter in chapters for event in chapter.events]
        past = Past.resumed(rules.catalog, chapters, stored.packed)
        match, stepped_back = Match.reopen(rules, Bookmark(body.position, body.beats, past), events)
        invariants.check(match.game)
        if len(match.view(None).players) != len(body.setup.sitters):
            raise ValueError("the seats are not the game's")
        return Opened(body, match, chapters, stepped_back)


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # The engine trusts its state, so one that it never made can fail it in any way at all.
        reason = plain(f"{type(error).__name__}: {error}"[:1000], 120)
        raise SaveError("save-unplayable", path, reason=reason) from error


def _check(body: Body, chapters: list[Chapter]) -> None:
    if checked(body.setup) != body.setup:
        raise ValueError("a name is not plain text")
    body.talk.check(body.setup)
    if sum(len(chapter.events) for chapter in chapters) != body.position.events:
        raise ValueError("the history does not lead to the position")
    if not chapters[-1].race:
        raise ValueError("it has no scores")


def _names(setup: Setup) -> list[str]:
    return [sitter.name for sitter in setup.sitters]
