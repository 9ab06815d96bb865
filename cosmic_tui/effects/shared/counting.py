"""Which ships count towards a total, for the cards that make some ships worth more."""

from cosmic_tui.engine.book.abilities import Query
from cosmic_tui.engine.public.terms import Place, Seat, Side
from cosmic_tui.engine.timing.context import Context, query


class Counted(Query):
    """Where the ships stand that count for a player on that side."""

    seat: Seat
    side: Side
    place: Place


def counted_ships(c: Context, seat: Seat, side: Side) -> list[int]:
    place = query(c.world, Counted(seat, side, c.post(seat, side))).place
    return c.world.moored[seat].get(place, [])
