"""The one way that a rule stops: it awaits a pause, and the game steps it on by hand."""

from collections.abc import Callable, Coroutine, Generator
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cosmic_tui.engine.public.decisions import Beat, Decision, Option

Picks = list[str]


class Question(Struct, eq=False):
    """A decision, and the means to work out its advice if anyone reads it."""

    decision: Decision
    usual: Callable[[], Picks]
    worth: Callable[[Option], float] | None = None
    advised: bool = False

    def advise(self) -> Decision:
        decision = self.decision
        if not self.advised:
            if worth := self.worth:
                decision.options = [
                    replace(each, worth=float(worth(each))) for each in decision.options
                ]
            decision.default = self.usual()
            self.advised = True
        return decision


class Pause(Struct, eq=False):
    """Waits for an answer to each question, or at a beat to be told to go on."""

    questions: list[Question]
    beat: Beat | None = None
    # Asks afresh, once hidden faces have been imagined otherwise.
    rebuild: Callable[[], list[Question]] | None = None

    def __await__(self) -> Generator["Pause", list[Picks], list[Picks]]:
        return (yield self)


async def decide(question: Question) -> Picks:
    """A public question with one answer is not asked."""
    decision = question.decision
    if not decision.secret and decision.forced:
        return [each.id for each in decision.options for _ in range(each.limit)][: decision.most]
    return (await Pause([question]))[0]


async def together(build: Callable[[], list[Question]]) -> list[Picks]:
    """Ask at once; each answer is sealed until all are in."""
    return await Pause(build(), rebuild=build)


def with_defaults(rule: Coroutine[Any, Any, None]) -> None:
    """Run a rule to its end, taking the default at every question."""
    answers: list[Picks] | None = None
    with suppress(StopIteration):
        while True:
            answers = [question.usual() for question in rule.send(answers).questions]


class Skip(Exception):
    """Leaves the phase for the encounter's `skip_to`."""


class Stopped(Exception):
    """Leaves a use that has been zapped or cancelled part of the way through."""


class GameOver(Exception):
    """Leaves everything: the state has its ending."""
