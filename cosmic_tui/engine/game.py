"""A game in progress: open questions out, answers in."""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Iterable
from zlib import crc32

from msgspec import Struct

from cosmic_tui.engine import checkpoints
from cosmic_tui.engine.book.eligibility import check_settings
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.model.state import State
from cosmic_tui.engine.phases.machine import play_phase
from cosmic_tui.engine.phases.setup import empty_board
from cosmic_tui.engine.public.decisions import Answer, AnswerError, Beat, Decision, StaleAnswer
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase, Seat
from cosmic_tui.engine.public.views import Preview, View
from cosmic_tui.engine.sight.imagining import reshuffle_unknown
from cosmic_tui.engine.sight.previews import preview
from cosmic_tui.engine.sight.seat_view import view
from cosmic_tui.engine.timing.context import present
from cosmic_tui.engine.timing.pauses import Pause, Picks
from cosmic_tui.engine.world import World

_MOST_UNFOLLOWED = 100  # answers


class Recorded(Struct, frozen=True):
    answer: Answer
    fingerprint: int  # of its question


class Position(Struct, frozen=True):
    """Any moment of a game: the state as some phase began, and the answers since."""

    checkpoint: bytes
    answers: list[Recorded]
    events: int  # how many came before the checkpoint


class Diverged(Exception):
    """A position's answers no longer fit the questions that the rules ask."""


def fingerprint(decision: Decision) -> int:
    options = sorted(option.id for option in decision.options)
    return crc32(f"{decision.seat} {decision.prompt.key} {' '.join(options)}".encode())


class Game(World):
    """It runs by itself until it needs an answer, reaches a beat or `halt_at`, or is over."""

    __slots__ = (
        "__weakref__", "_answered", "_checkpoint", "_events_before", "_followed", "_pause",
        "_phase", "_sealed", "beat", "halt_at", "on_checkpoint", "unadvised",
    )  # fmt: skip

    def __init__(self, rules: Rulebook, state: State, *, beats: bool = False) -> None:
        super().__init__(rules, state, beats=beats)
        self.on_checkpoint: Callable[[Position], None] | None = None
        self.halt_at: Phase | None = None  # it waits for `go_on` before each such phase
        # The open questions, for a reader that needs neither `default` nor `worth`.
        self.unadvised: list[Decision] = []
        self.beat: Beat | None = None
        self._phase: Coroutine[Pause, list[Picks] | None, None] | None = None
        self._pause: Pause | None = None
        self._sealed: dict[int, Picks] = {}
        self._checkpoint = b""
        self._followed = False  # somebody has asked for its position
        self._events_before = 0
        self._answered: list[tuple[Decision, Picks]] = []

    @classmethod
    def new(
        cls,
        rules: Rulebook,
        settings: Settings,
        seed: int,
        *,
        beats: bool = False,
    ) -> Game:
        check_settings(rules, settings)
        game = cls(rules, empty_board(settings, seed), beats=beats)
        game.go_on()
        return game

    @classmethod
    def restore(
        cls,
        rules: Rulebook,
        position: Position,
        earlier_events: Iterable[Event] = (),
        *,
        beats: bool = False,
    ) -> Game:
        game = cls(rules, checkpoints.decode(rules, position.checkpoint), beats=beats)
        game.events = list(earlier_events)[: position.events]
        game._followed = True
        game.go_on()
        for recorded in position.answers:
            while game.beat:
                game.go_on()
            asked = next((d for d in game.unadvised if d.id == recorded.answer.decision), None)
            if asked is None or fingerprint(asked) != recorded.fingerprint:
                raise Diverged(f"answer {recorded.answer.decision} was to another question")
            try:
                game.answer(recorded.answer)
            except AnswerError as error:
                raise Diverged(str(error)) from error
        return game

    @property
    def decisions(self) -> list[Decision]:
        """The open questions. Their advice is worked out when they are first read here."""
        for question in self._pause.questions if self._pause else ():
            question.advise()
        return self.unadvised

    @property
    def over(self) -> bool:
        return self.state.ending is not None and self.state.phase is Phase.GAME_OVER

    @property
    def winners(self) -> list[Seat]:
        return self.state.ending.winners if self.state.ending else []

    def position(self) -> Position:
        """From the start of this phase; the first that is asked for, from a little earlier."""
        self._followed = True
        answers = [
            Recorded(Answer(decision.id, picks), fingerprint(decision))
            for decision, picks in self._answered
        ]
        return Position(self._checkpoint, answers, self._events_before)

    def view(self, seat: Seat | None, open_hands: bool = False) -> View:
        """What that seat may see; None is the public view."""
        return view(self, seat, open_hands)

    def preview(self, seat: Seat, card_id: str) -> Preview | None:
        """What that attack would total for a main player; None for any other card or seat."""
        copy = World(self.rules, checkpoints.copied(self.rules, self.state))
        return preview(copy, seat, card_id)

    def imagine(self, seat: Seat, seed: int) -> Game:
        """A game that this seat, which has an open question, cannot tell from the real one.

        Others' sealed answers are dropped. The copy has no beats, and no position until its
        next phase begins.
        """
        if not any(decision.seat == seat for decision in self.unadvised):
            raise ValueError("only a seat with an open question can imagine")
        position = self.position()
        kept = [each for each in position.answers if each.answer.decision not in self._sealed]
        game = Game.restore(self.rules, Position(position.checkpoint, kept, 0))
        game._checkpoint, game._followed = b"", False
        game.events.clear()
        reshuffle_unknown(game, seat, seed)
        pause = game._pause
        if pause is not None and pause.rebuild is not None:
            for old, new in zip(pause.questions, fresh := pause.rebuild(), strict=True):
                new.decision.id = old.decision.id
            pause.questions, game.unadvised = fresh, [each.decision for each in fresh]
        return game

    def sketch(self, seat: Seat, seed: int) -> Game:
        """The table as that seat might picture it, at any moment. No phase is under way in it."""
        game = Game(self.rules, checkpoints.copied(self.rules, self.state))
        reshuffle_unknown(game, seat, seed)
        return game

    def answer(self, answer: Answer) -> None:
        """Raises `AnswerError`, and changes nothing, unless it answers an open question."""
        for decision in self.unadvised:
            if decision.id == answer.decision:
                break
        else:
            raise StaleAnswer(f"question {answer.decision} is not open")
        picks = list(answer.picks)
        decision.check(picks)
        self._answered.append((decision, picks[:]))
        sealed = self._sealed
        if len(self.unadvised) > 1:
            sealed[decision.id] = picks
            self.unadvised = [each for each in self.unadvised if each is not decision]
        elif sealed:
            self._sealed = {}
            self._run(
                [sealed.get(each.decision.id, picks) for each in present(self._pause).questions]
            )
        else:
            self._run([picks])

    def go_on(self) -> None:
        """From a beat or a halt."""
        if self.unadvised:
            raise StaleAnswer("a question is open")
        if self._phase is None:
            self._checkpoint = b""  # the state may have been changed by hand meanwhile
        self._run([] if self._phase else None)

    def _run(self, answers: list[Picks] | None) -> None:
        self.unadvised, self.beat, self._pause = [], None, None
        while True:
            if self._phase is None:
                if self._checkpoint_is_due():
                    self._take_checkpoint()
                if self.over:
                    return
                self._phase, answers = play_phase(self), None
            try:
                pause = self._phase.send(answers)
            except StopIteration:
                self._phase = None
                if self.state.phase is self.halt_at:
                    self._take_checkpoint()
                    return
                continue
            for question in pause.questions:
                self.state.decisions = question.decision.id = self.state.decisions + 1
                self.unadvised.append(question.decision)
            self._pause, self.beat = pause, pause.beat
            return

    def _checkpoint_is_due(self) -> bool:
        followed = self._followed or self.on_checkpoint is not None
        if followed or not self._checkpoint:
            return True
        # Nobody has asked for one yet, so only keep the way back short.
        return len(self._answered) > _MOST_UNFOLLOWED

    def _take_checkpoint(self) -> None:
        self._checkpoint = checkpoints.encode(self.state)
        self._events_before, self._answered = len(self.events), []
        if self.on_checkpoint is not None:
            self.on_checkpoint(self.position())
