"""A game in progress: open questions out, answers in."""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Iterable
from zlib import crc32

import msgspec
from msgspec import Struct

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

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(State).decode


class Recorded(Struct, frozen=True):
    answer: Answer
    fingerprint: int  # of its question


class Position(Struct, frozen=True):
    """Any moment of a game: the state as its phase began, and the answers since."""

    checkpoint: bytes
    answers: list[Recorded]
    events: int  # how many came before the checkpoint


class Diverged(Exception):
    """A position's answers no longer fit the questions that the rules ask."""


def fingerprint(decision: Decision) -> int:
    options = sorted(option.id for option in decision.options)
    return crc32(f"{decision.seat} {decision.prompt.key} {' '.join(options)}".encode())


class Game(World):
    """It runs by itself until it needs an answer, reaches a beat or `halt_at`, or is over.

    Without `history` it is faster, and has no `position` and no `imagine`.
    """

    def __init__(
        self, rules: Rulebook, state: State, *, beats: bool = False, history: bool = True
    ) -> None:
        super().__init__(rules, state, beats=beats)
        self.history = history
        self.on_checkpoint: Callable[[Position], None] | None = None
        self.halt_at: Phase | None = None  # it waits for `go_on` before each such phase
        self.decisions: list[Decision] = []
        self.beat: Beat | None = None
        self._phase: Coroutine[Pause, list[Picks] | None, None] | None = None
        self._pause: Pause | None = None
        self._sealed: dict[int, Picks] = {}
        self._position: Position | None = None

    @classmethod
    def new(
        cls,
        rules: Rulebook,
        settings: Settings,
        seed: int,
        *,
        beats: bool = False,
        history: bool = True,
    ) -> Game:
        check_settings(rules, settings)
        game = cls(rules, empty_board(settings, seed), beats=beats, history=history)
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
        game = cls(rules, _decode(position.checkpoint), beats=beats)
        game.events = list(earlier_events)[: position.events]
        game.go_on()
        for recorded in position.answers:
            while game.beat:
                game.go_on()
            asked = next((d for d in game.decisions if d.id == recorded.answer.decision), None)
            if asked is None or fingerprint(asked) != recorded.fingerprint:
                raise Diverged(f"answer {recorded.answer.decision} was to another question")
            try:
                game.answer(recorded.answer)
            except AnswerError as error:
                raise Diverged(str(error)) from error
        return game

    @property
    def over(self) -> bool:
        return self.state.ending is not None and self.state.phase is Phase.GAME_OVER

    @property
    def winners(self) -> list[Seat]:
        return self.state.ending.winners if self.state.ending else []

    def position(self) -> Position:
        if self._position is None:
            raise RuntimeError("this game keeps no history")
        held = self._position
        return Position(held.checkpoint, list(held.answers), held.events)

    def view(self, seat: Seat | None, open_hands: bool = False) -> View:
        """What that seat may see; None is the public view."""
        return view(self, seat, open_hands)

    def preview(self, seat: Seat, card_id: str) -> Preview | None:
        """What that attack would total for a main player; None for any other card or seat."""
        copy = World(self.rules, _decode(_encode(self.state)))
        return preview(copy, seat, card_id)

    def imagine(self, seat: Seat, seed: int) -> Game:
        """A game that this seat, which has an open question, cannot tell from the real one.

        Others' sealed answers are dropped. The copy keeps no history and has no beats.
        """
        if not any(decision.seat == seat for decision in self.decisions):
            raise ValueError("only a seat with an open question can imagine")
        position = self.position()
        kept = [each for each in position.answers if each.answer.decision not in self._sealed]
        game = Game.restore(self.rules, Position(position.checkpoint, kept, 0))
        game.history, game._position = False, None
        game.events.clear()
        reshuffle_unknown(game, seat, seed)
        pause = game._pause
        if pause is not None and pause.rebuild is not None:
            for old, new in zip(pause.decisions, fresh := pause.rebuild(), strict=True):
                new.id = old.id
            pause.decisions, game.decisions = fresh, list(fresh)
        return game

    def answer(self, answer: Answer) -> None:
        """Raises `AnswerError`, and changes nothing, unless it answers an open question."""
        for decision in self.decisions:
            if decision.id == answer.decision:
                break
        else:
            raise StaleAnswer(f"question {answer.decision} is not open")
        picks = list(answer.picks)
        decision.check(picks)
        if self.history and self._position is not None:
            self._position.answers.append(
                Recorded(Answer(decision.id, picks), fingerprint(decision))
            )
        sealed = self._sealed
        if len(self.decisions) > 1:
            sealed[decision.id] = picks
            self.decisions = [each for each in self.decisions if each is not decision]
        elif sealed:
            self._sealed = {}
            self._run([sealed.get(each.id, picks) for each in present(self._pause).decisions])
        else:
            self._run([picks])

    def go_on(self) -> None:
        """From a beat or a halt."""
        if self.decisions:
            raise StaleAnswer("a question is open")
        self._run([] if self._phase else None)

    def _run(self, answers: list[Picks] | None) -> None:
        self.decisions, self.beat, self._pause = [], None, None
        while True:
            if self._phase is None:
                self._checkpoint()
                if self.over:
                    return
                self._phase, answers = play_phase(self), None
            try:
                pause = self._phase.send(answers)
            except StopIteration:
                self._phase = None
                if self.state.phase is self.halt_at:
                    self._checkpoint()
                    return
                continue
            for decision in pause.decisions:
                self.state.decisions = decision.id = self.state.decisions + 1
            self._pause, self.decisions, self.beat = pause, pause.decisions, pause.beat
            return

    def _checkpoint(self) -> None:
        if self.history:
            self._position = Position(_encode(self.state), [], len(self.events))
            if self.on_checkpoint is not None:
                self.on_checkpoint(self.position())
