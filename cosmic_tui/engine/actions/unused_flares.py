"""The flares left over after setup, as a deck. It causes no quake, and is never refilled."""

from collections.abc import Sequence

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.timing.context import Context


def top(c: Context, count: int) -> list[int]:
    """The top card first. They stay where they are."""
    return c.world.pile(piles.UNUSED_FLARES)[::-1][:count]


def take(c: Context, flares: Sequence[int], to: piles.Pile, seen_by: int) -> None:
    """They are cards of this game from now on."""
    for flare in flares:
        c.world.put(flare, to, seen_by)
    c.world.index_cards()


def draw(c: Context, flares: Sequence[int], to: piles.Pile) -> None:
    """The acting player takes them, unseen by the others."""
    take(c, flares, to, eyes(c.seat))
    c.world.log("log.draws-flares", who=c.seat, n=len(flares))
    c.world.tell((c.seat,), "log.drawn-cards", cards=c.world.ids(flares))
