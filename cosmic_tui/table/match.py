"""The engine's game with its history, and the ways back to an earlier moment of it."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from cosmic_tui.engine import checkpoints
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.game import Game, Position, fingerprint
from cosmic_tui.engine.model.state import State
from cosmic_tui.engine.phases.setup import empty_board
from cosmic_tui.engine.public.decisions import Answer, AnswerError, Decision
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.public.views import View
from cosmic_tui.table.protocol import Scores
from cosmic_tui.table.record.history import CHAPTER_EVENTS, Past
from cosmic_tui.table.record.refitting import answer_again


class Bookmark(Struct, frozen=True):
    position: Position
    beats: int  # passed since the position, which knows only of answers
    past: Past


class Match:
    game: Game
    past: Past

    def __init__(self, rules: Rulebook, game: Game, past: Past) -> None:
        self.rules = rules
        self.version = 0  # goes up with every change
        self._adopt(game, past, beats=0)
        self._record()

    @classmethod
    def new(cls, rules: Rulebook, settings: Settings, seed: int) -> Match:
        return cls.from_state(rules, empty_board(settings, seed))

    @classmethod
    def from_state(cls, rules: Rulebook, state: State) -> Match:
        """From between any two phases, as a lesson or a test sets them up."""
        opening = Position(checkpoints.encode(state), [], 0)
        game = Game.restore(rules, opening, beats=True)
        start = Scores(0, [0] * len(state.players))
        return cls(rules, game, Past((), opening, (start,)))

    @classmethod
    def reopen(
        cls, rules: Rulebook, bookmark: Bookmark, events: Sequence[Event]
    ) -> tuple[Match, bool]:
        """The match, and whether its last answers had to be dropped because a rule changed."""
        position, past = bookmark.position, bookmark.past
        game = Game.restore(rules, replace(position, answers=[]), events, beats=True)
        match = cls(rules, game, past)
        for recorded in position.answers:
            last_fit = match.bookmark()
            if not answer_again(match, recorded.answer.picks, partial(_asks, recorded.fingerprint)):
                match.rewind(last_fit)
                return match, True
        while match._beats < bookmark.beats and game.beat:
            match.go_on()
        return match, False

    @property
    def encounter(self) -> int:
        """The number of the latest that has been scored; 0 before the first."""
        return self.past.race[-1].encounter

    def bookmark(self) -> Bookmark:
        return Bookmark(self.game.position(), self._beats, self.past)

    def rewind(self, bookmark: Bookmark) -> None:
        game, beats = _restore(self.rules, bookmark, self.game.events)
        self._adopt(game, bookmark.past, beats)

    def answer(self, answer: Answer) -> None:
        self.past = replace(self.past, answers=(*self.past.answers, answer))
        self._beats = 0
        self._changed()
        self.game.answer(answer)
        self._keep_score()
        self._record()

    def go_on(self) -> None:
        self._beats += 1
        self._changed()
        self.game.go_on()
        self._keep_score()
        self._record()

    def view(self, seat: Seat | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.game.view(seat, open_hands=self.game.over)
        return self._views[seat]

    def game_at(self, bookmark: Bookmark) -> Game:
        """A copy, to look into."""
        return _restore(self.rules, bookmark, ())[0]

    def retrace(self, windows: dict[int, Seat]) -> dict[int, Bookmark]:
        """Where those seats had those recent chances, as far as the history still leads to them."""
        if not windows:
            return {}
        start, answers = self.past.rewound(min(windows))
        game = Game.restore(self.rules, start.opening, self.game.events, beats=True)
        trial, found = Match(self.rules, game, start), {}

        def note(match: Match) -> None:
            for asked in match.game.decisions:
                if asked.window and windows.get(asked.id) == asked.seat:
                    found[asked.id] = match.bookmark()

        with suppress(AnswerError):  # A rule has changed since.
            for answer in answers:
                while game.beat:
                    trial.go_on()
                note(trial)
                trial.answer(answer)
        if game.events != self.game.events[: len(game.events)]:
            found.clear()
        note(self)
        return found

    def _adopt(self, game: Game, past: Past, beats: int) -> None:
        self.game = game
        self.past = past
        self._beats = beats
        self._new_phase = False
        game.on_checkpoint = self._on_checkpoint
        self._changed()

    def _changed(self) -> None:
        self.version += 1
        self._views: dict[Seat | None, View] = {}

    def _on_checkpoint(self, position: Position) -> None:
        self._beats = 0
        self._new_phase = True
        if position.events - self.past.opening.events >= CHAPTER_EVENTS:
            self.past = self.past.closed(self.rules.catalog, self.game.events, position)

    def _record(self) -> None:
        game, past = self.game, self.past
        if len(game.events) > past.lines or not past.steps or game.over:
            board = game.view(None, open_hands=True)
            self.past = past.with_step(self.rules.catalog, game.events, len(game.events), board)

    def _keep_score(self) -> None:
        if not (self._new_phase or self.game.over):
            return
        self._new_phase = False
        race, number = self.past.race, self.game.state.encounters
        point = Scores(number, [player.score for player in self.view(None).players])
        if number and point != race[-1]:
            earlier = race[:-1] if race[-1].encounter == number else race
            self.past = replace(self.past, race=(*earlier, point))


def _asks(wanted: int, decision: Decision) -> bool:
    return fingerprint(decision) == wanted


def _restore(rules: Rulebook, bookmark: Bookmark, events: Sequence[Event]) -> tuple[Game, int]:
    position = bookmark.position
    game = Game.restore(rules, position, events[: position.events], beats=True)
    passed = 0
    while passed < bookmark.beats and game.beat:
        game.go_on()
        passed += 1
    return game, passed
