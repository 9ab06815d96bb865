"""The record of a game, in chapters that are packed once and never touched again."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Card
from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.game import Position
from cosmic_tui.engine.public.decisions import Answer
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.views import View
from cosmic_tui.table.protocol import Scores
from cosmic_tui.table.record.patches import difference, is_message, leaves, with_messages
from cosmic_tui.table.record.phrases import Phrases, Rewording, keys_of, phrase
from cosmic_tui.table.record.strict import Plain, spelled_out, strictly

CHAPTER_EVENTS = 200  # a chapter ends at the first checkpoint after this many
LARGEST_PART = 4_000_000  # bytes unpacked, so that a forged save cannot fill the memory


class Step(Struct, frozen=True):
    """The board, with every hand open, when the log had so many lines."""

    lines: int
    patch: bytes | None  # MessagePack; None where the board is not known


class Chapter(Struct, frozen=True):
    """A checkpoint, and all that was answered, told and seen until the next chapter's."""

    checkpoint: bytes
    answers: list[Answer]
    events: list[Event]
    steps: list[Step]  # the first has a whole board
    race: list[Scores]
    phrases: Phrases  # of its messages
    cards: list[Card]  # those that no earlier chapter has shown

    def reworded(self, reword: Rewording) -> Self:
        if not reword.needed:
            return self

        def change(said: Plain) -> Plain:
            return spelled_out(reword(Message(**said)))

        def step(old: Step) -> Step:
            if old.patch is None:
                return old
            patch = with_messages(msgspec.msgpack.decode(old.patch), change)
            return Step(old.lines, msgspec.msgpack.encode(patch))

        events = [replace(event, message=reword(event.message)) for event in self.events]
        return replace(self, events=events, steps=[step(old) for old in self.steps])


class Past(Struct, frozen=True):
    """It is never changed, so going back to an earlier moment is keeping an earlier one."""

    chapters: tuple[bytes, ...]  # finished and packed
    opening: Position  # where the unfinished chapter began
    race: tuple[Scores, ...]
    race_from: int = 0  # the points before it are settled, in finished chapters
    cards: frozenset[str] = frozenset()  # those in finished chapters
    # Of the unfinished chapter
    answers: tuple[Answer, ...] = ()
    steps: tuple[Step, ...] = ()
    board: View | None = None  # of the last step
    keys: frozenset[str] = frozenset()  # the phrases of its steps, and of their lines

    @property
    def lines(self) -> int:
        """How many the last step had."""
        return self.steps[-1].lines if self.steps else self.opening.events

    def all_steps(self) -> list[Step]:
        earlier = (step for chapter in self.chapters for step in unpack(chapter)["steps"])
        return [*(Step(**step) for step in earlier), *self.steps]

    def with_step(
        self, catalog: Catalog, events: Sequence[Event], lines: int, board: View | None
    ) -> Self:
        said = [event.message for event in events[self.lines : lines]]
        step = Step(lines, None)
        if board:
            patch = difference(self.board, board)
            said += _messages([patch])
            step = Step(lines, msgspec.msgpack.encode(patch))
        keys = self.keys | keys_of(catalog, said)
        return replace(self, steps=(*self.steps, step), board=board, keys=keys)

    def chapter(self, catalog: Catalog, events: Sequence[Event], end: Position) -> Chapter:
        """The unfinished one, as far as the checkpoint of that position, without its cards."""
        since_last_step = events[self.lines : end.events]
        keys = self.keys | keys_of(catalog, (event.message for event in since_last_step))
        return Chapter(
            checkpoint=self.opening.checkpoint,
            answers=list(self.answers[: len(self.answers) - len(end.answers)]),
            events=list(events[self.opening.events : end.events]),
            steps=[step for step in self.steps if step.lines <= end.events],
            race=list(self.race[self.race_from :]),
            phrases={key: text for key in sorted(keys) if (text := phrase(catalog, key))},
            cards=[],
        )

    def closed(self, catalog: Catalog, events: Sequence[Event], end: Position) -> "Past":
        """With a new chapter begun at the checkpoint of that position."""
        chapter = self.chapter(catalog, events, end)
        cards = _cards_shown(catalog, chapter) - self.cards
        chapter = replace(chapter, cards=[_face(catalog[card]) for card in sorted(cards)])
        return Past(
            (*self.chapters, pack(chapter)),
            replace(end, answers=[]),
            self.race,
            len(self.race) - 1,
            self.cards | cards,
        )

    def rewound(self, decision: int) -> tuple["Past", list[Answer]]:
        """To the start of that question's chapter, this one or the last; and the answers since."""
        chapters, opening, cards = self.chapters, self.opening, self.cards
        answers, race_from = list(self.answers), self.race_from
        if chapters and not (answers and answers[0].decision <= decision):
            last = strictly(unpack(chapters[-1]), Chapter)
            opening = Position(last.checkpoint, [], opening.events - len(last.events))
            chapters, cards = chapters[:-1], cards - {card.id for card in last.cards}
            answers, race_from = last.answers + answers, race_from + 1 - len(last.race)
        return Past(chapters, opening, self.race[: race_from + 1], race_from, cards), answers

    @classmethod
    def resumed(
        cls, catalog: Catalog, chapters: Sequence[Chapter], packed: Sequence[bytes]
    ) -> Self:
        """The last chapter is the unfinished one, and is worded by this catalog."""
        *finished, last = chapters
        start = sum(len(chapter.events) for chapter in finished)
        said = [*(event.message for event in last.events), *_messages(_patches(last))]
        return cls(
            chapters=tuple(packed[:-1]),
            opening=Position(last.checkpoint, [], start),
            race=race_of(chapters),
            race_from=max(len(race_of(finished)) - 1, 0),
            cards=frozenset(card.id for chapter in finished for card in chapter.cards),
            answers=tuple(last.answers),
            steps=tuple(last.steps),
            keys=frozenset(keys_of(catalog, said)),
        )


def race_of(chapters: Iterable[Chapter]) -> tuple[Scores, ...]:
    """An encounter that two chapters share has the later one's scores."""
    return tuple({point.encounter: point for each in chapters for point in each.race}.values())


def pack(part: object) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(spelled_out(part)))


def unpack(packed: bytes) -> Plain:
    return msgspec.msgpack.decode(zlib.decompressobj().decompress(packed, LARGEST_PART))


def _patches(chapter: Chapter) -> list[Plain]:
    return [msgspec.msgpack.decode(step.patch) for step in chapter.steps if step.patch]


def _messages(data: Plain) -> Iterator[Message]:
    return (Message(**leaf) for leaf in leaves(data) if is_message(leaf))


def _cards_shown(catalog: Catalog, chapter: Chapter) -> set[str]:
    named: set[str] = set()
    for leaf in leaves([_patches(chapter), spelled_out(chapter.events)]):
        named.update(
            leaves([leaf["key"].partition(".")[0], leaf["values"]]) if is_message(leaf) else [leaf]
        )
    cards = {name for name in named if name in catalog}
    return cards | {alien for card in cards if (alien := catalog[card].alien)}


def _face(card: Card) -> Card:
    """What is printed on it. The rest would only take room."""
    return replace(card, rulings=(), messages={}, see=(), aliases=(), not_with=())
