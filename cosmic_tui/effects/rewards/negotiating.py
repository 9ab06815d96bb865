"""Which negotiate is behind a compensation or a failed deal."""

from cosmic_tui.engine import combat
from cosmic_tui.engine.public.terms import SIDES, Side, other
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Compensating, DealFailing


def compensated_side(c: Context, due: Compensating) -> Side | None:
    """None for compensation that some other card gives."""
    for side, face in combat.faces(c).items():
        if c.leader(side) == due.seat and face.is_negotiate and c.encounter.outcome == other(side):
            return side
    return None


def failing_sides(c: Context, failing: DealFailing) -> list[Side]:
    """Those whose main player failed to deal with the other after revealing a negotiate."""
    if not all(c.leader(side) in failing.penalties for side in SIDES):
        return []
    return [side for side, face in combat.faces(c).items() if face.is_negotiate]
