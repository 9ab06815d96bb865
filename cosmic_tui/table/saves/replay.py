"""Steps through a finished game with every hand open."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from cosmic_tui.engine.game import Game, Position
from cosmic_tui.engine.public.decisions import Answer, AnswerError
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.views import View
from cosmic_tui.table.protocol import Frame, Over, SeatStatus, Waiting
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.format import open_save


class Step(NamedTuple):
    events: int  # how many have happened
    view: View


class Replay:
    """`at` is a place in the log, from 0 to `len(events)`; each move returns the frame there.

    A chapter is played again from its own checkpoint. Where a rule has changed since, its steps
    end early, and the log still tells what happened up to the next chapter.
    """

    def __init__(self, path: Path) -> None:
        """Raises `SaveError`. It takes no lock and writes nothing."""
        body, self._match, self._chapters, _ = open_save(path)
        if not self._match.game.over:
            raise SaveError("save-unfinished", path)
        self.setup = body.setup
        self.catalog = self._match.rules.catalog
        self.race = list(body.race)
        self.events: list[Event] = [e for chapter in self._chapters for e in chapter.events]
        self._path = path
        self._starts = [0, *accumulate(len(chapter.events) for chapter in self._chapters)][:-1]
        self._steps: dict[int, list[Step]] = {}
        self._step = self._steps_of(0)[0]
        self._sent = 0

    @property
    def at(self) -> int:
        return self._step.events

    def frame(self) -> Frame:
        """As from a table: its log carries on from the last frame returned."""
        start, self._sent = min(self._sent, self.at), self.at
        return Frame(
            view=self._step.view,
            seats=[SeatStatus(sitter.name, sitter.bot) for sitter in self.setup.sitters],
            mine=[],
            prompt=Over(self.race) if self.at == len(self.events) else Waiting(),
            log_from=start,
            events=self.events[start : self.at],
        )

    def seek(self, at: int) -> Frame:
        """The last step at or before that place."""
        self._step = self._before(at)
        return self.frame()

    def forward(self) -> Frame:
        self._step = self._after(self.at)
        return self.frame()

    def back(self) -> Frame:
        return self.seek(self.at - 1)

    def next_encounter(self) -> Frame:
        number = _encounter(self._step)
        while self.at < len(self.events) and _encounter(self._step) <= number:
            self._step = self._after(self.at)
        return self.frame()

    def previous_encounter(self) -> Frame:
        """The start of this encounter, or from there the start of the one before."""
        self._step = self._before(self.at - 1)
        number = _encounter(self._step)
        while (earlier := self._before(self.at - 1)).events < self.at and (
            number == 0 or _encounter(earlier) == number
        ):
            self._step = earlier
            number = number or _encounter(earlier)
        return self.frame()

    def _before(self, at: int) -> Step:
        for chapter in range(bisect_right(self._starts, at) - 1, -1, -1):
            if steps := [step for step in self._steps_of(chapter) if step.events <= at]:
                return steps[-1]
        return self._steps_of(0)[0]

    def _after(self, at: int) -> Step:
        for chapter in range(bisect_right(self._starts, at) - 1, len(self._chapters)):
            for step in self._steps_of(chapter):
                if step.events > at:
                    return step
        return self._step

    def _steps_of(self, index: int) -> list[Step]:
        if index not in self._steps:
            try:
                self._steps[index] = self._play(index)
            except Exception as error:
                raise SaveError("save-damaged", self._path) from error
        return self._steps[index]

    def _play(self, index: int) -> list[Step]:
        chapter, start = self._chapters[index], self._starts[index]
        position = Position(checkpoint=chapter.checkpoint, answers=[], events=start)
        game = Game.restore(self._match.rules, position, self.events[:start], beats=True)
        end = min(start + len(chapter.events), len(self.events) - 1)
        answers = iter(chapter.answers)
        views = {min(len(game.events), end): game.view(None, open_hands=True)}
        while self._moved(game, answers) and len(game.events) <= end:
            if game.events[start:] != self.events[start : len(game.events)]:
                break
            views[len(game.events)] = game.view(None, open_hands=True)
        if index == len(self._chapters) - 1:
            views[len(self.events)] = self._match.view(None)
        return [Step(*step) for step in views.items()]

    @staticmethod
    def _moved(game: Game, answers: Iterator[Answer]) -> bool:
        if game.beat:
            game.go_on()
            return True
        answer = next(answers, None)
        if answer is None:
            return False
        try:
            game.answer(answer)
        except AnswerError:
            return False
        return True


def _encounter(step: Step) -> int:
    return step.view.encounter.number if step.view.encounter else 0
