"""What the marks of several cards hold."""

from collections.abc import Sequence

from msgspec import Struct

from cosmic_tui.engine.book.keeping import MarkKind
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.piles import Pile
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.public.terms import Seat, Side
from cosmic_tui.engine.timing.context import Context


class ForSide(Struct, frozen=True):
    side: Side
    amount: int


class SetAside(Struct, frozen=True):
    card: int
    origin: Pile  # where it goes back to


def set_aside(c: Context, kind: MarkKind[SetAside], seat: Seat, cards: Sequence[int]) -> None:
    """From that player's hand to the table before them, face down, with a mark for each."""
    for card in cards:
        c.world.put(card, piles.front(seat), eyes(seat))
        c.leave(kind, SetAside(card, piles.hand(seat)), seat=seat)


def bring_back(c: Context, aside: SetAside) -> None:
    """Unless it has been taken from where it lay, before the player."""
    if c.world.where[aside.card] == piles.front(c.seat):
        c.world.put(aside.card, aside.origin, None)
