"""The one way that a rule stops: it awaits a pause, and the game steps it on by hand."""

from collections.abc import Callable, Coroutine, Generator
from contextlib import suppress
from typing import Any

from cosmic_tui.engine.decisions import Beat, Decision

Picks = list[str]


class Pause:
    """Waits for an answer to each decision, or at a beat to be told to go on."""

    __slots__ = ("beat", "decisions", "rebuild")

    def __init__(
        self,
        decisions: list[Decision],
        beat: Beat | None = None,
        rebuild: Callable[[], list[Decision]] | None = None,
    ) -> None:
        self.decisions = decisions
        self.beat = beat
        self.rebuild = rebuild  # asks afresh, once hidden faces have been imagined otherwise

    def __await__(self) -> Generator["Pause", list[Picks], list[Picks]]:
        return (yield self)


def with_defaults(rule: Coroutine[Any, Any, None]) -> None:
    """Run a rule to its end, taking the default at every question."""
    answers: list[Picks] | None = None
    with suppress(StopIteration):
        while True:
            answers = [decision.default for decision in rule.send(answers).decisions]


class Skip(Exception):
    """Leaves the phase for the encounter's `skip_to`."""


class GameOver(Exception):
    """Leaves everything: the state has its ending."""
