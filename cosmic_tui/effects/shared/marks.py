"""What the marks of several cards hold."""

from msgspec import Struct

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.piles import Pile
from cosmic_tui.engine.public.terms import Side
from cosmic_tui.engine.timing.context import Context


class ForSide(Struct, frozen=True):
    side: Side
    amount: int


class SetAside(Struct, frozen=True):
    card: int
    origin: Pile  # where it goes back to


def bring_back(c: Context, aside: SetAside) -> None:
    """Unless it has been taken from where it lay, before the player."""
    if c.world.where[aside.card] == piles.front(c.seat):
        c.world.put(aside.card, aside.origin, None)
