"""What the cards count as, what the sides total, and who is winning. All of it is pure."""

from collections.abc import Iterable
from math import prod

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Face
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Outcome, Seat, Side, other
from cosmic_tui.engine.public.views import Addend
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.queries import (
    AsRevealed,
    CardsNeeded,
    Comparison,
    CountsAs,
    Faces,
    Totals,
    TurnedUp,
    Verdict,
)

UNREVEALED = "unrevealed"
_CARD = Message("sum.card")


def printed_face(c: Context, card_id: str, value: int | None = None) -> Face:
    """`value` is for a card that has a second one printed on it."""
    world = c.world
    entry = world.rules.cards[card_id]
    face = Face(entry.kind, entry.value if value is None else value)
    return query(world, CountsAs(face)).face if world.listeners[CountsAs] else face


def revealed_face(c: Context, card_id: str) -> Face:
    """Some cards are worth more, or less, as they are turned up than they are in a hand."""
    face = printed_face(c, card_id)
    return query(c.world, TurnedUp(card_id, face)).face if c.world.listeners[TurnedUp] else face


def retreats(c: Context, side: Side) -> bool:
    """That side has lost with a retreat, and so keeps its ships."""
    played = c.played(side)
    if not (played and played.face and played.face.kind == "retreat"):
        return False
    return c.encounter.outcome == other(side) and faces(c)[other(side)].is_attack


def counts_as(c: Context, card: int) -> Face:
    """A card in a hand or a pile. Ask this, never the catalog, for its kind and value."""
    return printed_face(c, c.world.state.faces[card])


def is_encounter_card(c: Context, card: int) -> bool:
    return c.world.state.faces[card] in c.world.rules.encounter_cards


def has_encounter_card(c: Context, seat: Seat) -> bool:
    state = c.world.state
    faces = map(state.faces.__getitem__, state.piles.get(piles.HANDS[seat], ()))
    return not c.world.rules.encounter_cards.isdisjoint(faces)


def has_enough_cards(c: Context, seat: Seat) -> bool:
    """Enough encounter cards to need no new hand, and to go on with a turn."""
    world = c.world
    if not world.listeners[CardsNeeded]:
        return has_encounter_card(c, seat)
    held = sum(is_encounter_card(c, card) for card in world.pile(piles.HANDS[seat]))
    return held >= query(world, CardsNeeded(seat)).least


def both_revealed(c: Context) -> bool:
    return sum(each.main and each.face is not None for each in c.encounter.played) == len(SIDES)


def faces(c: Context) -> dict[Side, Face]:
    """Each side's encounter card after all effects; of the kind `UNREVEALED` until then."""
    of: dict[Side, Face] = {OFFENSE: Face(UNREVEALED), DEFENSE: Face(UNREVEALED)}
    changed: dict[Side, Face] = {}
    for played in c.world.state.encounter.played:
        if played.main and (face := played.face) is not None:
            first = played.was or face
            of[played.side] = Face(first.kind, first.value)
            if played.was:
                changed[played.side] = Face(face.kind, face.value)
    return query(c.world, Faces(query(c.world, AsRevealed(of)).of | changed)).of


def as_revealed(c: Context, side: Side) -> Face | None:
    """That side's card before any effect on its value; None if it has become another since."""
    played = c.played(side)
    return None if played is None or played.was else played.face


def own_face(c: Context) -> Face:
    return faces(c)[c.side]


def opposing_face(c: Context) -> Face:
    return faces(c)[other(c.side)]


def both_attack(c: Context) -> bool:
    return all(face.is_attack for face in faces(c).values())


def addends(c: Context) -> dict[Side, list[Addend]]:
    return _addends(c, faces(c))


def _addends(c: Context, cards: dict[Side, Face]) -> dict[Side, list[Addend]]:
    of: dict[Side, list[Addend]] = {}
    for side, face in cards.items():
        of[side] = [Addend([face.value], _CARD, "card")] if face.is_attack else []
        for seat in c.members(side):
            label = Message("sum.ships", {"who": seat})
            of[side].append(Addend([c.ships_in(seat, side)], label, "ships", seat))
    for bonus in c.encounter.bonuses:
        of[bonus.side].append(bonus_addend(bonus.amount, bonus.source))
    return query(c.world, Totals(of)).of


def bonus_addend(amount: int, source: str) -> Addend:
    return Addend([amount], message("sum.bonus", card=source))


def total(parts: list[Addend]) -> int:
    return sum([prod(part.factors) for part in parts])


def working(parts: list[Addend]) -> str:
    """As in "12 x 3 + 4 - 1"."""
    text = ""
    for part in parts:
        product = " x ".join(str(abs(factor)) for factor in part.factors)
        negative = prod(part.factors) < 0
        sign = (" - " if negative else " + ") if text else "-" * negative
        text += sign + product
    return text or "0"


def verdict(c: Context) -> Verdict:
    """How the encounter would end now. Both cards must be revealed."""
    return verdicts(c, (0,), OFFENSE)[0]


def verdicts(c: Context, amounts: Iterable[int], to: Side) -> list[Verdict]:
    """How it would end with each of these amounts added to one side's total."""
    cards = faces(c)
    if not (cards[OFFENSE].is_attack and cards[DEFENSE].is_attack):
        return [_judge(c, cards, None) for _ in amounts]
    totals = {side: total(parts) for side, parts in _addends(c, cards).items()}
    return [_judge(c, cards, {**totals, to: totals[to] + amount}) for amount in amounts]


def _judge(c: Context, cards: dict[Side, Face], totals: dict[Side, int] | None) -> Verdict:
    outcome: Outcome
    match cards[OFFENSE].kind, cards[DEFENSE].kind:
        case _ if totals:
            outcome = OFFENSE if totals[OFFENSE] > totals[DEFENSE] else DEFENSE
        case "attack", _:
            outcome = OFFENSE
        case _, "attack":
            outcome = DEFENSE
        case "morph", "morph":
            outcome = "both-lose"
        case _:
            outcome = "talks"
    outcome = query(c.world, Comparison(outcome, cards, totals)).outcome
    if wins := c.encounter.automatic_wins:
        order = c.world.timing_order()
        outcome = min(wins, key=lambda win: order.index(win.seat)).side
    return query(c.world, Verdict(outcome, cards, totals))


def winner(c: Context) -> Seat | None:
    """The main player whose side won, if one did."""
    outcome = c.encounter.outcome
    return next((c.leader(side) for side in SIDES if side == outcome), None)
