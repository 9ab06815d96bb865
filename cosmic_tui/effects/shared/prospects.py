"""What a player can work out, for hints and defaults. It uses only what that player knows."""

from collections.abc import Callable

from cosmic_tui.engine import combat, hints
from cosmic_tui.engine.context import Context, query
from cosmic_tui.engine.moments import Use
from cosmic_tui.engine.offers import playable
from cosmic_tui.engine.queries import FlareLimit
from cosmic_tui.engine.terms import DEFENSE, Seat, Side, other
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


def ship_lead(c: Context, side: Side) -> float:
    """A tie is half a ship for the defense."""
    own, opposing = (
        sum(c.ships_in(seat, each) for seat in c.members(each)) for each in (side, other(side))
    )
    return own - opposing + (0.5 if side == DEFENSE else -0.5)


def odds(c: Context, value: int, worth: Callable[[int], int] = int) -> float:
    """Of beating an unknown attack, where `worth` is what any attack counts for."""
    own = worth(value) + ship_lead(c, c.side)
    # Players keep their low cards back, so a high one is the likelier.
    weights = [
        (card.value, card.copies * max(1, card.value))
        for card in c.world.rules.catalog.of_kind("attack")
    ]
    beaten = sum(weight for opposing, weight in weights if own > worth(opposing))
    return beaten / sum(weight for _, weight in weights)


def best_odds(c: Context, worth: Callable[[int], int] = int) -> float:
    return max((odds(c, value, worth) for value in set(attacks_in_hand(c))), default=0.0)


def needs_outright_win(c: Context) -> bool:
    """The cards are revealed, this side is not winning, and no effect would overrule a win."""
    if not c.sides or not combat.both_revealed(c):
        return False
    verdict = combat.verdict(c)
    return verdict.outcome != c.side and not verdict.final


def opposes(c: Context, seat: Seat) -> bool:
    """That player is in the encounter, on another side than this one."""
    theirs = c.as_seat(seat).sides
    return seat != c.seat and bool(c.sides and theirs) and theirs[0] != c.side


def worth_stopping(c: Context, use: Use) -> float:
    """Of cancelling what was just announced."""
    if use.seat == c.seat:
        return -3.0
    if use.aim == c.seat:
        return 1.5
    if hints.near_win(c, use.seat) and c.as_seat(use.seat).is_offense and not c.is_ally:
        return 2.0
    if opposes(c, use.seat):
        return 1.0 if c.is_main else 0.3
    return -1.0
