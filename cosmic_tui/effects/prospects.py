"""A player's chances in the encounter."""

from collections.abc import Callable

from cosmic_tui.effects.reckoning import attacks_in_hand
from cosmic_tui.engine import combat
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.terms import DEFENSE, Side, other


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
