"""What a player can work out about the cards of the encounter, for hints and defaults."""

from cosmic_tui.engine import combat
from cosmic_tui.engine.context import Context, query
from cosmic_tui.engine.offers import playable
from cosmic_tui.engine.queries import FlareLimit
from cosmic_tui.engine.terms import DEFENSE, other
from cosmic_tui.engine.world import eyes


def laid_attack(c: Context) -> int | None:
    """The value of this side's card, if it is an attack and this player knows so."""
    played = c.played(c.side)
    if played is None or not c.world.state.known[played.card] & eyes(c.seat):
        return None
    face = combat.counts_as(c, played.card)
    return face.value if face.is_attack else None


def attacks_in_hand(c: Context) -> list[int]:
    """Their values, the lowest first."""
    faces = [combat.counts_as(c, card) for card in c.hand]
    return sorted(face.value for face in faces if face.is_attack)


def attack_needed(c: Context) -> int:
    """The lowest card that would give this side the higher total, as the other's now stands."""
    parts = combat.addends(c)
    own = combat.total([part for part in parts[c.side] if part.tag != "card"])
    return combat.total(parts[other(c.side)]) - own + (c.side != DEFENSE)


def super_at_hand(c: Context) -> bool:
    """The holder of this power could still play its flare."""
    world, encounter = c.world, c.encounter
    return (
        any(
            world.entry(card).alien == c.power.alien and card not in encounter.barred
            for card in playable(world, c.seat)
        )
        and encounter.flares.count(c.seat) < query(world, FlareLimit()).most
    )
