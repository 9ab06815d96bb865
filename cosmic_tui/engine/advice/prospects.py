"""What a player can work out, for hints and defaults. It uses only what that player knows."""

from collections.abc import Callable

from cosmic_tui.engine import combat
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.model.state import Face, eyes
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, Seat, Side, other
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.offers import playable
from cosmic_tui.engine.timing.queries import FlareLimit, LowWins, NewHandGifts
from cosmic_tui.engine.timing.victory import wins_by_landing

WITHIN_ALLIES_REACH = 8  # a gap that others' reinforcements may close
BEST_OF_A_NEW_HAND = 42  # what its four best cards are worth together


def laid_face(c: Context) -> Face | None:
    """This side's card, if this player knows it."""
    played = c.played(c.side)
    if played is None or not c.world.state.known[played.card] & eyes(c.seat):
        return None
    return combat.counts_as(c, played.card)


def laid_attack(c: Context) -> int | None:
    """The value of this side's card, if it is an attack and this player knows so."""
    face = laid_face(c)
    return face.value if face is not None and face.is_attack else None


def attacks_in_hand(c: Context) -> list[int]:
    """Their values, the lowest first."""
    faces = [combat.counts_as(c, card) for card in c.hand]
    return sorted(face.value for face in faces if face.is_attack)


def reinforcements_in_hand(c: Context) -> list[int]:
    entries = [c.world.entry(card) for card in c.hand]
    return [entry.value for entry in entries if entry.kind == "reinforcement"]


def attack_needed(c: Context) -> int:
    """The lowest card that would give this side the higher total, as the other's now stands."""
    parts = combat.addends(c)
    own = combat.total([part for part in parts[c.side] if part.tag != "card"])
    return combat.total(parts[other(c.side)]) - own + (c.side != DEFENSE)


def attack_would_win(c: Context, value: int) -> bool:
    """As this side's card, against the other's as it now stands."""
    if not combat.opposing_face(c).is_attack:
        return True
    return (value >= attack_needed(c)) != low_total_wins(c)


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


def chance_of(c: Context, holds: Callable[[int], float]) -> float:
    """The mean over the values that another player's attack may have."""
    # Players keep their low cards back, so a high one is the likelier.
    weights = [
        (card.value, card.copies * max(1, card.value)) for card in c.world.rules.of_kind("attack")
    ]
    total = sum(weight for _, weight in weights)
    return sum(weight * holds(value) for value, weight in weights) / total


def commonest_attack(c: Context) -> str:
    attacks = c.world.rules.of_kind("attack")
    return max(attacks, key=lambda card: (card.copies, card.value)).id


def highest_attack(c: Context) -> str:
    return max(c.world.rules.of_kind("attack"), key=lambda card: card.value).id


def odds(c: Context, value: int, worth: Callable[[int], int] = int) -> float:
    """Of beating an unknown attack, where `worth` is what any attack counts for."""
    own = worth(value) + ship_lead(c, c.side)
    return chance_of(c, lambda opposing: own > worth(opposing))


def best_odds(c: Context, worth: Callable[[int], int] = int) -> float:
    """Of winning with the attack in hand that suits the encounter best."""
    higher = [odds(c, value, worth) for value in set(attacks_in_hand(c))]
    return 1 - min(higher, default=1.0) if low_total_wins(c) else max(higher, default=0.0)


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


def boost_worth(c: Context, amount: int, to: Side | None = None) -> float:
    """Of a change to a total that costs no card: alone, or with reinforcements to follow."""
    if alone := hints.swing(c, c.side, amount, to):
        return alone
    lead, own = hints.lead(c, c.side), amount if to in (None, c.side) else -amount
    if lead is None or lead * own >= 0 or hints.is_winning(c, c.side):
        return 0.0
    held = reinforcements_in_hand(c)
    if hints.swing(c, c.side, own + (sum(held) if own > 0 else -sum(held))) > 0:
        return 1.5
    return 0.2 if abs(lead + own) < WITHIN_ALLIES_REACH else 0.0


def low_total_wins(c: Context) -> bool:
    return query(c.world, LowWins()).so


def last_colony_at_stake(c: Context) -> bool:
    """A win by the offense would win somebody the game."""
    near = [seat for seat in c.members(OFFENSE) if hints.near_win(c, seat)]
    if c.encounter.planet not in c.world.state.planets:
        return bool(near)
    return any(wins_by_landing(c.world, seat, c.planet) for seat in near)


def new_hand_gain(c: Context) -> float:
    """Of trading this hand for an ordinary new one, by the best cards of each."""
    best = sorted(hints.card_worth(c, card) for card in c.hand)[-4:]
    return (BEST_OF_A_NEW_HAND - sum(best)) / 15


def must_stop_the_offense(c: Context) -> bool:
    """Its win would end the game, and not for this player's team."""
    partner = c.partner
    shares = partner is not None and partner in c.members(OFFENSE) and hints.near_win(c, partner)
    return OFFENSE not in c.sides and not shares and last_colony_at_stake(c)


def new_hand_cost(c: Context, seat: Seat) -> float:
    """Of the colonies that other players would gain if that seat drew a new hand."""
    gainers = [each for each in query(c.world, NewHandGifts(seat)).to if each != c.seat]
    return sum(5.0 if hints.near_win(c, each) else 1.0 for each in gainers)
