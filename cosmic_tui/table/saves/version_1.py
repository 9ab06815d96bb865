"""Saves of release 1.0.0, which recorded the answers and the log but no boards and no wording."""

import base64
import zlib
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.game import Game, Position
from cosmic_tui.engine.public.decisions import Answer
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.views import View
from cosmic_tui.table.record.history import Chapter, Past, pack, race_of, unpack
from cosmic_tui.table.record.phrases import Phrases, Rewording
from cosmic_tui.table.record.refitting import answer_again
from cosmic_tui.table.record.strict import Plain, spelled_out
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


@cache
def phrases() -> Phrases:
    data = Path(__file__).with_name("version-1-phrases.json").read_bytes()
    return msgspec.json.decode(data, type=Phrases)


def recorded(
    rules: Rulebook, chapters: Sequence[Chapter], position: Position, names: Sequence[str]
) -> list[bytes]:
    """Packed chapters like today's, with every board that playing them again gives."""
    catalog = rules.catalog
    final = _Rerun(rules, position.checkpoint).board
    reword = Rewording(catalog, phrases(), {}, [each.colour for each in final.players], names)
    past = Past((), Position(chapters[0].checkpoint, [], 0), race_of(chapters))
    events: list[Event] = []
    ends = [*(chapter.checkpoint for chapter in chapters[1:]), position.checkpoint]
    for chapter, checkpoint in zip(chapters, ends, strict=True):
        start = len(events)
        events += chapter.reworded(reword).events
        past = replace(past, answers=tuple(chapter.answers))
        for lines, board in _boards(rules, chapter, events[start:], checkpoint):
            past = past.with_step(catalog, events, start + lines, board)
        past = past.closed(catalog, events, Position(checkpoint, [], len(events)))
    return [*past.chapters, pack(past.chapter(catalog, events, past.opening))]


class _Rerun:
    """A game from a checkpoint, with its board whenever the log has grown."""

    def __init__(self, rules: Rulebook, checkpoint: bytes) -> None:
        self.game = Game.restore(rules, Position(checkpoint, [], 0), beats=True)
        self.boards = {len(self.game.events): self.board}

    @property
    def board(self) -> View:
        return self.game.view(None, open_hands=True)

    def answer(self, answer: Answer) -> None:
        self.game.answer(answer)
        self._look()

    def go_on(self) -> None:
        self.game.go_on()
        self._look()

    def table_at_next_question(self) -> object:
        while not (self.game.decisions or self.game.over):
            self.go_on()
        board = self.board
        hands = [(sorted(str(card.face) for card in p.hand), p.warp) for p in board.players]
        return board.phase, board.turn, board.planets, board.decks, hands

    def _look(self) -> None:
        if len(self.game.events) not in self.boards:
            self.boards[len(self.game.events)] = self.board


def _boards(
    rules: Rulebook, chapter: Chapter, reworded: Sequence[Event], end: bytes
) -> Iterator[tuple[int, View | None]]:
    """Each with how many of the chapter's lines it follows.

    If today's rules reach the next checkpoint's table, every board is trusted, however they tell
    it. If not, boards are trusted up to the first old line that they should tell and do not.
    """
    rerun, following = _Rerun(rules, chapter.checkpoint), _Rerun(rules, end)
    last_board = following.board
    # Questions that were open together were answered in any order.
    answers = sorted(chapter.answers, key=lambda answer: answer.decision)
    fitted = all(answer_again(rerun, answer.picks, lambda _: True) for answer in answers)
    arrived = fitted and rerun.table_at_next_question() == following.table_at_next_question()
    old_of = {0: 0}  # by how many lines have been told today: how many of the old ones
    for kind, old, old_end, new, new_end in _alignment(chapter.events, rerun.game.events):
        untold = range(old, old_end if kind != "equal" else old)
        if not arrived and any(reworded[at] == chapter.events[at] for at in untold):
            break
        for told in range(1, new_end - new + 1):
            old_of[new + told] = old_end if new + told == new_end else min(old + told, old_end)
    done = -1
    for told, board in rerun.boards.items():
        if done < old_of.get(told, -1) < len(reworded):
            done = old_of[told]
            yield done, board
    if not arrived and done < len(reworded) - 1:
        yield len(reworded) - 1, None
    yield len(reworded), last_board


def _alignment(
    old: Sequence[Event], new: Sequence[Event]
) -> Sequence[tuple[str, int, int, int, int]]:
    """Two lines are the same if their keys are, and the values that both releases give."""
    shared: dict[str, set[str]] = {}
    for said in (event.message for event in (*old, *new)):
        shared[said.key] = shared.get(said.key, set(said.values)) & said.values.keys()

    def gist(event: Event) -> str:
        said = event.message
        # Spelled out, as a tuple among the values comes back from a file as a list.
        return repr((said.key, [spelled_out(said.values[n]) for n in sorted(shared[said.key])]))

    return SequenceMatcher(None, [*map(gist, old)], [*map(gist, new)], autojunk=False).get_opcodes()
