"""How the two encounter cards will be compared, learnt by rehearsing the reveal.

So a bot plays a low card where low wins, and fears one that multiplies, yet knows no card by name.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import prod

from cosmic_tui.catalog.schema import Card
from cosmic_tui.engine import checkpoints
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import NOBODY, Encounter, Played
from cosmic_tui.engine.public.decisions import Answer
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Outcome, Phase, Side, other
from cosmic_tui.engine.public.views import EncounterView
from cosmic_tui.engine.timing.context import present

# Attack values for the offense and the defense. The last two are tried only if the first two
# show that a total is more than the card plus a constant.
TRIALS = ((4, 20), (20, 4), (10, 11), (11, 10))


@dataclass
class Duel:
    """For the ships that are in the encounter now."""

    totals: dict[Side, dict[int, int]]  # by attack value, at a few of them
    low_wins: bool = False
    # How it ends where that side negotiates against an attack.
    yielding: dict[Side, Outcome] = field(
        default_factory=lambda: {OFFENSE: DEFENSE, DEFENSE: OFFENSE}
    )
    ship: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 1))  # what one adds

    def is_like(self, plain: "Duel") -> bool:
        """The rehearsal found nothing that the table does not show."""
        return (self.low_wins, self.yielding) == (plain.low_wins, plain.yielding) and all(
            plain.totals_at(side, totals) == totals for side, totals in self.totals.items()
        )

    def totals_at(self, side: Side, values: Iterable[int]) -> dict[int, float]:
        """Along straight lines through those that are known."""
        known = self.totals[side]
        points = sorted(known)
        if _is_plain(known):
            return {value: known[points[0]] + value - points[0] for value in values}
        totals = {}
        for value in values:
            after = min(max(1, bisect_left(points, value)), len(points) - 1)
            low, high = points[after - 1], points[after]
            totals[value] = known[low] + (known[high] - known[low]) * (value - low) / (high - low)
        return totals


def plain_duel(encounter: EncounterView) -> Duel:
    """The card plus what the table shows."""
    return Duel(
        {
            side: {0: sum(prod(part.factors) for part in encounter.side(side).addends)}
            for side in SIDES
        }
    )


def rehearsed_duel(imagined: Game, plain: Duel) -> Duel:
    """With every mandatory effect, and no optional one."""
    # Nobody is going to play a card from hand, and it is quicker if nobody is asked to.
    imagined.state.encounter.barred = list(range(len(imagined.state.faces)))

    def copy() -> Game:
        return Game(imagined.rules, checkpoints.copied(imagined.rules, imagined.state))

    attacks = imagined.rules.of_kind("attack")
    negotiate = max(imagined.rules.of_kind("negotiate"), key=lambda card: card.copies)
    totals: dict[Side, dict[int, int]] = {OFFENSE: {}, DEFENSE: {}}
    upsets = []
    for trial, values in enumerate(TRIALS):
        if trial == 2 and all(_is_plain(curve) for curve in totals.values()):
            break
        cards = [_nearest(attacks, value) for value in values]
        ended = _reveal(copy(), cards)
        if ended.totals:
            for side, card in zip(SIDES, cards, strict=True):
                totals[side][card.value] = ended.totals[side]
            if lead := ended.totals[OFFENSE] - ended.totals[DEFENSE]:
                upsets.append(ended.outcome == (DEFENSE if lead > 0 else OFFENSE))
    duel = Duel(totals if totals[OFFENSE] else plain.totals, bool(upsets) and all(upsets))
    for side in SIDES if duel.low_wins else ():
        # Where low wins, a ship may count for its side or against it.
        reinforced = copy()
        _add_ship(reinforced, side)
        cards = [_nearest(attacks, value) for value in TRIALS[0]]
        ended = _reveal(reinforced, cards)
        before = duel.totals[side].get(cards[SIDES.index(side)].value)
        if ended.totals and before is not None and ended.totals[side] < before:
            duel.ship[side] = -1
    for side in SIDES:
        cards = [negotiate if each == side else _nearest(attacks, 10) for each in SIDES]
        ended = _reveal(copy(), cards)
        duel.yielding[side] = ended.outcome or other(side)
    return duel


def _add_ship(game: Game, side: Side) -> None:
    encounter = game.state.encounter
    seat = encounter.offense if side == OFFENSE else present(encounter.defense)
    game.add_ship(seat, side if side == OFFENSE else present(encounter.planet))


def _is_plain(curve: dict[int, int]) -> bool:
    return len({total - value for value, total in curve.items()}) == 1


def _nearest(attacks: Sequence[Card], value: int) -> Card:
    return min(attacks, key=lambda card: abs(card.value - value))


def _reveal(game: Game, cards: Sequence[Card]) -> Encounter:
    state = game.state
    encounter = state.encounter
    encounter.played = [played for played in encounter.played if not played.main]
    leaders = encounter.offense, present(encounter.defense)
    for side, seat, card in zip(SIDES, leaders, cards, strict=True):
        laid = game.add_card(card.id, piles.COSMIC, piles.TABLE, NOBODY)
        encounter.played.append(Played(laid, seat, side, piles.hand(seat)))
    state.phase, game.halt_at = Phase.REVEAL, Phase.RESOLUTION
    game.go_on()
    while game.decisions:
        game.answer(Answer(game.decisions[0].id, game.decisions[0].default))
    return encounter
