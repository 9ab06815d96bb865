"""Rough judgements behind default answers and cards' hints, from what one seat may know."""

from collections.abc import Callable

from cosmic_tui.engine import combat
from cosmic_tui.engine.public.terms import Place, Seat, Side, other
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.queries import ColonyWorth
from cosmic_tui.engine.timing.victory import scores, victory

_KIND_WORTH = {"negotiate": 7.0, "retreat": 7.0, "morph": 14.0, "artifact": 10.0, "flare": 13.0}
ORDINARY_CARD = 9.0


def card_worth(c: Context, card: int) -> float:
    """On the scale of attack values. Only for a card that the asked seat knows."""
    face = combat.counts_as(c, card)
    if face.is_attack:
        return face.value
    return _KIND_WORTH.get(face.kind, 6.0 + face.value)


def best(c: Context) -> Callable[[int], float]:
    """For `ask.cards`: prefer good cards, and beyond the minimum take all."""
    return lambda card: card_worth(c, card) + 0.5


def worst(c: Context) -> Callable[[int], float]:
    """For `ask.cards`: prefer poor cards, and beyond the minimum take only the poor."""
    return lambda card: ORDINARY_CARD - 2.5 - card_worth(c, card)


def threat(c: Context, seat: Seat) -> float:
    """Higher for those nearer to winning. One's partner is none."""
    if seat == c.partner:
        return -1.0
    return scores(c.world)[seat] + c.world.homes[seat] / 10


def near_win(c: Context, seat: Seat) -> bool:
    standing, partner = victory(c.world), c.world.partners[seat]
    return standing.is_near(seat) and (partner is None or standing.is_near(partner))


def colony_worth(c: Context, seat: Seat, planet: Place) -> float:
    """Of gaining a colony there. Below 0 where landing would do harm."""
    world = c.world
    if world.count(seat, planet):
        worth = 0.0
    elif not world.is_home(seat, planet):
        worth = 2.0
    else:
        worth = 2.5 if world.homes[seat] < world.homes_for_power else 1.0
    return query(world, ColonyWorth(seat, planet, worth)).worth


def target_worth(c: Context, planet: Place) -> float:
    """To the offense, of aiming there."""
    defense = c.encounter.defense
    defenders = 0 if defense is None else c.world.count(defense, planet)
    return 20 * colony_worth(c, c.offense, planet) - defenders


def lead(c: Context, side: Side) -> float | None:
    """By how much a side's total is ahead, a tie being half a point for the defense.

    None unless two attacks are revealed.
    """
    totals = combat.verdict(c).totals if combat.both_revealed(c) else None
    if totals is None:
        return None
    return totals[side] - totals[other(side)] + (0.5 if side == "defense" else -0.5)


def is_winning(c: Context, side: Side) -> bool:
    return combat.both_revealed(c) and combat.verdict(c).outcome == side


def swing(c: Context, side: Side, amount: int, to: Side | None = None) -> float:
    """The worth to `side` of adding to a total (its own by default): 2 if that makes it win."""
    if not combat.both_attack(c):
        return 0.0
    before, after = combat.verdicts(c, (0, amount), to or side)
    return 2.0 * ((after.outcome == side) - (before.outcome == side))
