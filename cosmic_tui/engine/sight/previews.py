"""What an attack card would total, found by revealing it in a copy of the game."""

from cosmic_tui.engine import combat
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, Played
from cosmic_tui.engine.public.terms import Seat, Side, other
from cosmic_tui.engine.public.views import Preview
from cosmic_tui.engine.sight.imagining import reshuffle_unknown
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.pauses import with_defaults
from cosmic_tui.engine.timing.windows import Revealed
from cosmic_tui.engine.world import World


def preview(copy: World, seat: Seat, card_id: str) -> Preview | None:
    """An unseen opposing card is taken to be the same attack, and every choice its default."""
    c = Context(copy, seat)
    encounter = c.encounter
    if not c.is_main or encounter.defense is None or encounter.planet is None:
        return None
    if not combat.printed_face(c, card_id).is_attack:
        return None
    reshuffle_unknown(copy, seat, 0)
    for extra in encounter.played:
        if extra.seat == seat and not extra.main:
            extra.shown, extra.face = copy.state.faces[extra.card], combat.counts_as(c, extra.card)
    encounter.played = [
        each for each in encounter.played if each.face and not (each.main and each.seat == seat)
    ]
    for side in (c.side, other(c.side)):
        if not c.played(side):
            _reveal(c, side, card_id)
    with_defaults(offer(c, Revealed()))
    parts = combat.addends(c)[c.side]
    return Preview(parts, combat.total(parts))


def _reveal(c: Context, side: Side, card_id: str) -> None:
    seat = c.seat if side == c.side else c.opponent
    card = c.world.add_card(card_id, piles.COSMIC, piles.TABLE, EVERYONE)
    face = combat.printed_face(c, card_id)
    c.encounter.played.append(Played(card, seat, side, piles.hand(seat), face=face))
