"""The encounter cards that have just been used up."""

from cosmic_tui.engine import combat, piles
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.state import Played


def spent_encounter_cards(c: Context) -> list[Played]:
    """Those that counted in this encounter, extra ones too, and now lie on a discard pile."""
    return [
        played
        for played in c.encounter.played
        if piles.is_discards(c.world.where[played.card])
        and combat.is_encounter_card(c, played.card)
    ]
