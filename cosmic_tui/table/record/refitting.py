"""Giving a game its recorded answers again, when the rules may have changed since."""

from collections.abc import Callable
from typing import Protocol

from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import PASS, Answer, Decision


class Playing(Protocol):
    game: Game

    def answer(self, answer: Answer) -> None: ...

    def go_on(self) -> None: ...


def answer_again(playing: Playing, picks: list[str], is_it: Callable[[Decision], bool]) -> bool:
    """Whether it still fits. Chances that have come or gone since are passed over."""
    game = playing.game
    while not game.over:
        if not game.unadvised:
            playing.go_on()
        elif asked := next((d for d in game.unadvised if is_it(d) and d.allows(picks)), None):
            playing.answer(asked.answer(*picks))
            return True
        elif picks != [PASS] and (chance := game.unadvised[0]).window and chance.allows([PASS]):
            playing.answer(chance.answer(PASS))
        else:
            break
    return picks == [PASS]
