"""The one way that a rule stops: it awaits a pause, and the game steps it on by hand."""

from collections.abc import Callable, Coroutine, Generator
from contextlib import suppress
from typing import Any

from msgspec import Struct

from cosmic_tui.engine.public.decisions import Beat, Decision

Picks = list[str]


class Pause(Struct, eq=False):
    """Waits for an answer to each decision, or at a beat to be told to go on."""

    decisions: list[Decision]
    beat: Beat | None = None
    # Asks afresh, once hidden faces have been imagined otherwise.
    rebuild: Callable[[], list[Decision]] | None = None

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
