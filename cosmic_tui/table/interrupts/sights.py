"""Who is shown something hidden by one step of the game."""

from collections.abc import Callable

from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, eyes


def seen_in(game: Game, step: Callable[[], None]) -> int:
    """A mask as in `State.known`."""
    known, where = list(game.state.known), list(game.where)
    hidden = [power.hidden for power in game.state.powers]
    step()
    seen = 0
    for card, (before, now) in enumerate(zip(known, game.state.known, strict=False)):
        seen |= now & ~before
        if where[card] != game.where[card] and where[card] in piles.HAND_OWNER:
            if now == EVERYONE:
                seen = EVERYONE
            elif game.where[card] in piles.HAND_OWNER:
                # Its owner knew the face, but not that this was the one to be taken.
                seen |= eyes(piles.HAND_OWNER[where[card]])
    return seen if hidden == [power.hidden for power in game.state.powers] else EVERYONE
