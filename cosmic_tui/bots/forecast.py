"""What an encounter is worth to one seat, for any line-up of ships and any card of its own."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from math import exp
from typing import NamedTuple

from cosmic_tui.bots.board import NOTHING, Board, Change, Prospect
from cosmic_tui.bots.counting import Guesses, Odds, occasion
from cosmic_tui.bots.duel import Duel
from cosmic_tui.bots.evaluation import Hand
from cosmic_tui.bots.lineup import Lineup
from cosmic_tui.catalog.schema import Card
from cosmic_tui.engine.actions.deals import FAILURE_COST
from cosmic_tui.engine.terms import DEFENSE, OFFENSE, SIDES, Outcome, Side, other

# The points by which cards and powers yet to be played may turn a total.
SURPRISE = 2.0
DEALS_MADE = 0.85


class Clash(NamedTuple):
    """The chances of what two cards come to."""

    margins: dict[float, float]  # two attacks: the offense's total less the defense's
    yields: dict[Side, float]  # that side negotiates against an attack
    talks: float


class Forecast:
    """`duel` holds for the `base` line-up; a ship more or less counts one."""

    def __init__(self, board: Board, base: Lineup, duel: Duel, guesses: Guesses) -> None:
        self.board = board
        self.duel = duel
        self.base_lead = base.lead()
        self.guesses = guesses
        self.led = next((side for side in SIDES if base.leader(side) == board.seat), None)
        self.waits = {won: board.waits(won, cards_to_lay=1) for won in (False, True)}
        hand = board.known(board.seat)
        self.reserves = sum(card.value for card in hand if card.kind == "reinforcement")
        values = {card.value for card in board.evaluation.encounter_cards}
        self._totals = {side: duel.totals_at(side, values) for side in SIDES}
        self._clashes: dict[tuple[str | None, str], Clash] = {}
        self._costs: dict[str, Hand] = {}

    def cards(self, lineup: Lineup, faces: Iterable[str]) -> dict[str, float]:
        """For a main player: the share of the win after laying each."""
        ends, now = self._ends(lineup), occasion(self.board, lineup)
        return {face: self._value(lineup, ends, face, now) for face in faces}

    def onlooker(self, lineup: Lineup) -> float:
        return self._value(lineup, self._ends(lineup), None, occasion(self.board, lineup))

    def chance(self, lineup: Lineup, face: str | None = None) -> float:
        """That the offense wins."""
        clash = self._clash(face, occasion(self.board, lineup))
        given = sum(p for side, p in clash.yields.items() if self.duel.yielding[side] == OFFENSE)
        return self._outscores(lineup, clash) + given

    def _value(
        self, lineup: Lineup, ends: dict[str, Prospect], face: str | None, now: str
    ) -> float:
        clash = self._clash(face, now)
        spent = self._cost(face) if face else NOTHING
        won = self._outscores(lineup, clash)
        lost = sum(clash.margins.values()) - won
        value = won * ends[OFFENSE].share(spent) + lost * ends[DEFENSE].share(spent)
        talks = clash.talks
        for side, chance in clash.yields.items():
            outcome = self.duel.yielding[side]
            if outcome in SIDES:
                value += chance * ends[outcome if outcome == side else f"{side}-paid"].share(spent)
            else:
                talks += chance
        deal, failure = ends["deal"].share(spent), ends["no-deal"].share(spent)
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

    def _cost(self, face: str) -> Hand:
        if face not in self._costs:
            board = self.board
            hand = board.known(board.seat)
            card = board.evaluation.cards[face]
            if card in hand:
                hand.remove(card)
                before, after = board.hands[board.seat], board.evaluation.hand(hand)
                self._costs[face] = Hand(before.worth - after.worth, before.punch - after.punch)
            else:
                self._costs[face] = Hand(board.evaluation.card(card), 0.0)
        return self._costs[face]

    def _clash(self, face: str | None, now: str) -> Clash:
        if (face, now) not in self._clashes:
            odds = [
                {face: 1.0} if face and side == self.led else self.guesses.odds(side, now)
                for side in SIDES
            ]
            self._clashes[face, now] = self._meet(*odds)
        return self._clashes[face, now]

    def _meet(self, attacking: Odds, defending: Odds) -> Clash:
        cards = self.board.evaluation.cards
        margins: dict[float, float] = defaultdict(float)
        yields: dict[Side, float] = dict.fromkeys(SIDES, 0.0)
        talks = 0.0
        totals = self._totals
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
        if held > 1 and ships:
            part, hand = min(ships, held - 1) / held, board.hands[payer]
            change.pass_cards(payer, taker, part * self._loot[payer], part * hand.punch)

    @cached_property
    def _loot(self) -> list[float]:
        """What each hand's cards are worth one by one."""
        board, evaluation = self.board, self.board.evaluation
        return [
            sum(map(evaluation.card, board.known(seat)))
            + board.unknown(seat) * evaluation.unknown_card
            for seat in board.seats
        ]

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
