"""What an encounter is worth to one seat, for any line-up of ships and any card of its own."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import exp
from typing import NamedTuple

from cosmic_tui.bots.board import Board, Change, Prospect
from cosmic_tui.bots.counting import Odds
from cosmic_tui.bots.duel import Duel
from cosmic_tui.catalog.schema import Card
from cosmic_tui.engine.actions.deals import FAILURE_COST
from cosmic_tui.engine.context import present
from cosmic_tui.engine.terms import DEFENSE, OFFENSE, SIDES, Outcome, Place, Seat, Side, other

# The points by which cards and powers yet to be played may turn a total.
SURPRISE = 2.0
DEALS_MADE = 0.85

Fleet = tuple[tuple[Seat, int], ...]


class Lineup(NamedTuple):
    """The main player comes first on each side."""

    planet: Place
    offense: Fleet
    defense: Fleet

    def fleet(self, side: Side) -> Fleet:
        return self.offense if side == OFFENSE else self.defense

    def leader(self, side: Side) -> Seat:
        return self.fleet(side)[0][0]

    def lead(self) -> int:
        """Of the offense, in ships."""
        return sum(n for _, n in self.offense) - sum(n for _, n in self.defense)

    def sending(self, seat: Seat, side: Side, ships: int) -> "Lineup":
        fleet = tuple((dict(self.fleet(side)) | {seat: ships}).items())
        if side == OFFENSE:
            return Lineup(self.planet, fleet, self.defense)
        return Lineup(self.planet, self.offense, fleet)


def present_lineup(board: Board) -> Lineup:
    encounter = board.encounter
    fleets = (tuple(encounter.side(side).ships.items()) for side in SIDES)
    return Lineup(present(encounter.planet), *fleets)


class Clash(NamedTuple):
    """The chances of what two cards come to."""

    margins: dict[float, float]  # two attacks: the offense's total less the defense's
    yields: dict[Side, float]  # that side negotiates against an attack
    talks: float


class Forecast:
    """`duel` holds for the `base` line-up; a ship more or less counts one."""

    def __init__(self, board: Board, base: Lineup, duel: Duel, odds: Mapping[Side, Odds]) -> None:
        self.board = board
        self.duel = duel
        self.base_lead = base.lead()
        self.odds = odds
        self.led = next((side for side in SIDES if base.leader(side) == board.seat), None)
        self.waits = {won: board.waits(won, cards_to_lay=1) for won in (False, True)}
        hand = board.known(board.seat)
        self.reserves = sum(card.value for card in hand if card.kind == "reinforcement")
        self._clashes: dict[str | None, Clash] = {}
        self._costs: dict[str, float] = {}

    def cards(self, lineup: Lineup, faces: Iterable[str]) -> dict[str, float]:
        """For a main player: the share of the win after laying each."""
        ends = self._ends(lineup)
        return {face: self._value(lineup, ends, face) for face in faces}

    def onlooker(self, lineup: Lineup) -> float:
        return self._value(lineup, self._ends(lineup), None)

    def chance(self, lineup: Lineup, face: str | None = None) -> float:
        """That the offense wins."""
        clash = self._clash(face)
        given = sum(p for side, p in clash.yields.items() if self.duel.yielding[side] == OFFENSE)
        return self._outscores(lineup, clash) + given

    def _value(self, lineup: Lineup, ends: dict[str, Prospect], face: str | None) -> float:
        clash = self._clash(face)
        gain = -self._cost(face) if face else 0.0
        won = self._outscores(lineup, clash)
        lost = sum(clash.margins.values()) - won
        value = won * ends[OFFENSE].share(gain) + lost * ends[DEFENSE].share(gain)
        talks = clash.talks
        for side, chance in clash.yields.items():
            outcome = self.duel.yielding[side]
            if outcome in SIDES:
                value += chance * ends[outcome if outcome == side else f"{side}-paid"].share(gain)
            else:
                talks += chance
        deal, failure = ends["deal"].share(gain), ends["no-deal"].share(gain)
        return value + talks * (DEALS_MADE * deal + (1 - DEALS_MADE) * failure)

    def _outscores(self, lineup: Lineup, clash: Clash) -> float:
        shift: float = lineup.lead() - self.base_lead
        sign = -1 if self.duel.low_wins else 1
        own = next(
            (s for s in SIDES if any(self.board.seat == n for n, _ in lineup.fleet(s))), None
        )
        # A tie goes to the defense.
        tilt = -0.5 + (0 if own is None else self.reserves * (0.8 if own == OFFENSE else -0.8))
        return sum(
            chance / (1 + exp(min(50.0, -(sign * (margin + shift) + tilt) / SURPRISE)))
            for margin, chance in clash.margins.items()
        )

    def _cost(self, face: str) -> float:
        if face not in self._costs:
            board = self.board
            hand = board.known(board.seat)
            card = board.evaluation.cards[face]
            if card in hand:
                hand.remove(card)
                self._costs[face] = board.hands[board.seat] - board.evaluation.hand(hand)
            else:
                self._costs[face] = board.evaluation.card(card)
        return self._costs[face]

    def _clash(self, face: str | None) -> Clash:
        if face not in self._clashes:
            odds = [{face: 1.0} if face and side == self.led else self.odds[side] for side in SIDES]
            self._clashes[face] = self._meet(*odds)
        return self._clashes[face]

    def _meet(self, attacking: Odds, defending: Odds) -> Clash:
        cards = self.board.evaluation.cards
        margins: dict[float, float] = defaultdict(float)
        yields: dict[Side, float] = dict.fromkeys(SIDES, 0.0)
        talks = 0.0
        values = {cards[face].value for face in (*attacking, *defending)}
        totals = {side: {n: self.duel.total(side, n) for n in values} for side in SIDES}
        for first, first_chance in attacking.items():
            for second, second_chance in defending.items():
                chance = first_chance * second_chance
                attack, defense = _unmorphed(cards[first], cards[second])
                if attack.kind == defense.kind == "attack":
                    margin = totals[OFFENSE][attack.value] - totals[DEFENSE][defense.value]
                    margins[margin] += chance
                elif "attack" in (attack.kind, defense.kind):
                    yields[DEFENSE if attack.kind == "attack" else OFFENSE] += chance
                else:
                    talks += chance
        return Clash(margins, yields, talks)

    def _ends(self, lineup: Lineup) -> dict[str, Prospect]:
        ends: dict[str, Prospect] = {}
        for side in SIDES:
            change = self._victory(lineup, side)
            waits = self.waits[side == OFFENSE]
            ends[side] = change.prospect(waits)
            self._compensate(change, lineup, other(side))
            ends[f"{other(side)}-paid"] = change.prospect(waits)
        ends["deal"] = self._talks(lineup, "deal").prospect(self.waits[True])
        ends["no-deal"] = self._talks(lineup, "no-deal").prospect(self.waits[False])
        return ends

    def _victory(self, lineup: Lineup, side: Side) -> Change:
        change = Change(self.board, side)
        for seat, ships in lineup.fleet(other(side)):
            change.lose(seat, ships)
        if side == DEFENSE:
            for seat, ships in lineup.defense[1:]:
                change.reward(seat, ships)
            return change
        if lineup.defense[0][1]:
            change.colony(lineup.leader(DEFENSE), lineup.planet, -1)
        planet = self.board.planets.get(lineup.planet)
        for seat, _ in lineup.offense:
            if planet and not planet.ships[seat]:
                change.colony(seat, lineup.planet, +1)
        return change

    def _compensate(self, change: Change, lineup: Lineup, loser: Side) -> None:
        board = self.board
        taker, ships = lineup.fleet(loser)[0]
        payer = lineup.leader(other(loser))
        held = len(board.view.players[payer].hand)
        known = sum(map(board.evaluation.card, board.known(payer)))
        whole = known + board.unknown(payer) * board.evaluation.unknown_card
        if held > 1:
            change.pass_cards(payer, taker, min(ships, held - 1) * whole / held)

    def _talks(self, lineup: Lineup, outcome: Outcome) -> Change:
        """Colonies are swapped, but nobody is handed a win that the other does not share."""
        change = Change(self.board, outcome)
        dealers = [lineup.leader(side) for side in SIDES]
        both_win = all(self.board.needs(seat) <= 1 for seat in dealers)
        for seat in dealers:
            if outcome == "no-deal":
                change.lose(seat, FAILURE_COST)
            elif both_win or self.board.needs(seat) > 1:
                change.colony(seat, "", +1)
        return change


def _unmorphed(first: Card, second: Card) -> tuple[Card, Card]:
    if first.kind == "morph":
        return second, second
    return first, first if second.kind == "morph" else second
