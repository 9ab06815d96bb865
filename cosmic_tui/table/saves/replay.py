"""Steps through a finished game with every hand open. It reads the record, and runs no rule."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.input.placeholders import takes_the_same
from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.schema import Card
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import AS_WRITTEN, Message
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.public.views import View
from cosmic_tui.table.protocol import Frame, Over, SeatStatus, TalkStatus, Waiting
from cosmic_tui.table.record.boards import Board, boards_in
from cosmic_tui.table.record.history import Chapter, race_of
from cosmic_tui.table.record.patches import leaves
from cosmic_tui.table.record.phrases import phrase
from cosmic_tui.table.record.strict import spelled_out, strictly
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.format import blamed_on, read_save
from cosmic_tui.talk.ledger import Ledger
from cosmic_tui.talk.promises import record_of
from cosmic_tui.talk.script import lines_of, woven


class Replay:
    """`at` is a place in the log, from 0 to `len(events)`; each move returns the frame there."""

    def __init__(self, path: Path, sent: bytes | None = None) -> None:
        """Raises `SaveError`, as a move may. It takes no lock and writes nothing."""
        self.stored = stored = read_save(path, sent)
        self.path = path
        self.setup = stored.body.setup
        self.race = list(race_of(stored.chapters))
        with blamed_on(path):
            self.catalog = _catalog_then(stored.chapters)
            chapters = stored.reworded(self.catalog)
            self._boards = list(boards_in([step for chapter in chapters for step in chapter.steps]))
            over = bool(self._boards) and self._boards[-1].view["phase"] == Phase.GAME_OVER
        if not over:
            raise SaveError("save-unfinished", path)
        self.events: list[Event] = [event for chapter in chapters for event in chapter.events]
        talk = stored.body.talk
        self._cast = talk.cast
        with blamed_on(path):
            ledger = Ledger({card.id: card for card in self.catalog}, self.events, talk.remarks)
        self._verdicts = ledger.verdicts
        self._lines = list(lines_of(ledger.entries, talk.cast))
        told = enumerate(self.events, 1)
        self._encounters = [at for at, event in told if _key(event.message) == "log.encounter"]
        self.at = self._sent = 0

    @property
    def board_is_known(self) -> bool:
        """It is not in parts of a version 1 game that today's rules would play differently."""
        return self._board().known

    def frame(self) -> Frame:
        """As from a table: its log carries on from the last frame returned."""
        with blamed_on(self.path):
            view = strictly(self._board().view, View)
        start, self._sent = min(self._sent, self.at), self.at
        told = [line for line in self._lines if line.at <= self.at]
        before = sum(line.at <= start for line in told)
        verdicts = [verdict for verdict in self._verdicts if verdict.at <= self.at]
        return Frame(
            view=view,
            seats=[
                SeatStatus(sitter.name, sitter.bot, character=self._cast.get(seat, ""))
                for seat, sitter in enumerate(self.setup.sitters)
            ],
            mine=[],
            prompt=Over(self.race) if self.at == len(self.events) else Waiting(hurry=True),
            log_from=start + before,
            events=woven(self.events[: self.at], start, told[before:]),
            talk=TalkStatus(records=[record_of(each.seat, verdicts) for each in view.players]),
        )

    def seek(self, at: int) -> Frame:
        self.at = max(0, min(at, len(self.events)))
        return self.frame()

    def forward(self) -> Frame:
        return self.seek(self.at + 1)

    def back(self) -> Frame:
        return self.seek(self.at - 1)

    def next_encounter(self) -> Frame:
        starts = [*self._encounters, len(self.events)]
        return self.seek(starts[bisect_right(self._encounters, self.at)])

    def previous_encounter(self) -> Frame:
        """The start of this encounter, or from there the start of the one before."""
        return self.seek([0, *self._encounters][bisect_left(self._encounters, self.at)])

    def _board(self) -> Board:
        """The first that shows what the latest line tells, but the results only at the end."""
        if self.at == len(self.events):
            return self._boards[-1]
        place = bisect_left(self._boards, self.at, key=lambda board: board.lines)
        place = min(place, len(self._boards) - 1)
        while place and self._boards[place].known and self._boards[place].view["ending"]:
            place -= 1
        return self._boards[place]


def _key(said: Message) -> object:
    return said.values["key"] if said.key == AS_WRITTEN else said.key


def _catalog_then(chapters: Sequence[Chapter]) -> Catalog:
    """Today's, with the cards and phrases that the game was played with laid over it."""
    today = built_in()
    cards = [card for chapter in chapters for card in chapter.cards]
    phrases = {key: text for chapter in chapters for key, text in chapter.phrases.items()}
    for text in leaves(spelled_out([cards, phrases])):
        if plain(text).split() != text.split():
            raise ValueError("a card or a phrase is not plain text")
    # The screens use some of the same keys, and give them today's values.
    usable = {
        key: text
        for key, text in phrases.items()
        if takes_the_same(text, phrase(today, key) or text)
    }
    return Catalog([*today, *(_with_notes(card, today) for card in cards)], usable)


def _with_notes(card: Card, today: Catalog) -> Card:
    if card.id not in today:
        return card
    now = today[card.id]
    return replace(
        card,
        rulings=now.rulings,
        messages=now.messages,
        see=now.see,
        aliases=now.aliases,
        not_with=now.not_with,
    )
