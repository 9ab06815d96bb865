"""Where a player stands in an encounter."""

from cosmic_tui.engine.public.terms import SIDES, Seat, Side, other
from cosmic_tui.engine.public.views import EncounterView


def sides_of(seat: Seat | None, encounter: EncounterView | None) -> set[Side]:
    if encounter is None:
        return set()
    return {s for s in SIDES if seat in (encounter.side(s).leader, *encounter.side(s).ships)}


def leaders_of(encounter: EncounterView | None) -> set[Seat | None]:
    return {encounter.side(side).leader for side in SIDES} if encounter else set()


def behind_by(side: Side, encounter: EncounterView) -> int | None:
    """None unless that side is losing on the totals. It may lose a tie."""
    ours, theirs = encounter.side(side).total, encounter.side(other(side)).total
    if ours is None or theirs is None or encounter.standing != other(side):
        return None
    return abs(theirs - ours)
