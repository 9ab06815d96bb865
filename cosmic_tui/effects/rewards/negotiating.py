"""Which negotiate is behind a compensation or a failed deal."""

from cosmic_tui.engine import combat
from cosmic_tui.engine.actions.plays import card_id
from cosmic_tui.engine.model.state import Played
from cosmic_tui.engine.public.terms import SIDES, Seat, Side, other
from cosmic_tui.engine.timing.context import Context, present, query
from cosmic_tui.engine.timing.moments import Compensating, DealFailing
from cosmic_tui.engine.timing.queries import Negotiates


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


def negotiate_behind(c: Context, played: Played | None) -> str | None:
    """A morph is whatever it copies."""
    if played and played.face and c.world.rules.cards[card_id(played)].kind == "morph":
        played = c.played(other(played.side))
    return card_id(played) if played and played.face else None


def dealing_with(c: Context, card: str) -> list[Seat]:
    """The parties to the deal who came to it with that negotiate."""
    of = {
        present(c.leader(side)): behind
        for side, face in combat.faces(c).items()
        if face.is_negotiate and (behind := negotiate_behind(c, c.played(side)))
    }
    of = query(c.world, Negotiates(of)).of
    return [seat for seat in c.dealers if of.get(seat) == card]
