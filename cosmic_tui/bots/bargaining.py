"""Deals: making offers, and judging those of others.

A deal has to pass two tests. It must be better than none, by the evaluation, and it must be fair
by a plain price list, or a hard bargainer could get anything by threatening to walk away.
Neither test softens with time. A bot asks for less only as the other side does.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.change import Change
from cosmic_tui.bots.protocol import Reply
from cosmic_tui.catalog.schema import Card
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.public.decisions import FAILURE_COST, Decision, Option, Term, parse_term
from cosmic_tui.engine.public.terms import Seat

# Prices, in foreign colonies.
HOME_COLONY = 0.5
POWER_KEPT = 0.4  # on top, for a home colony that the power hangs on
ANY_CARD = 0.15  # its giver picks it
FAVOUR = 0.3
STATION = 0.7
MOST_CARDS = 3
FOUNDERS = 2
PATIENCE = 5  # offers, after which it takes what is on the table or leaves
GREED = 0.4  # how far ahead a bot with no softness asks to come out, at first
# In shares of the win.
INDIFFERENCE = 0.002
GOODWILL = 0.04  # for each colony of softness
CONSENSUS = 0.05  # among the whole table, any deal costs someone a little
UNFAIRNESS = 1.0  # for each colony's worth
SETTLING = 0.005  # for each colony, and against each other term: what is simple is soon agreed
ROUNDING = 1e-9
CANNOT_GIVE = Message("bots.cannot-give")


class Appraisal(NamedTuple):
    gain: float  # in the share of the win, over no deal
    edge: float  # what this seat nets, less the most that another party does
    excess: float  # the same, less the least that another does
    winners: list[Seat]


def card_price(card: Card) -> float:
    if card.kind == "attack":
        return min(1.0, max(0.1, card.value / 30 - 0.1))
    return ANY_CARD if card.kind == "negotiate" else 0.35


class Bargainer:
    """`softness` is how much of a colony it lets another party come out ahead by."""

    def __init__(self, board: Board, decision: Decision, softness: float) -> None:
        self.board = board
        self.decision = decision
        self.softness = softness
        self.others = [seat for seat in decision.parties if seat != board.seat]
        self.tolerance = INDIFFERENCE + GOODWILL * max(0.0, softness)
        self.tolerance += CONSENSUS * (len(self.others) > 1)
        self.waits = board.waits(True)
        failure = Change(board, "no-deal")
        for seat in decision.parties:
            failure.lose(seat, FAILURE_COST)
        self.fallback = failure.prospect(board.waits(False)).share()

    def reply(self, offer: list[str] | None, round: int) -> Reply:
        reason = None
        if offer:
            reason = self._objection(offer)
            if reason is None:
                return Reply(True)
            if round > PATIENCE + len(self.others):
                return Reply(False, None, reason)
        counter = self.proposal(offer)
        if counter is None:
            return Reply(False, None, reason or Message("bots.no-terms"))
        return Reply(False, counter, reason)

    def proposal(self, offer: list[str] | None) -> list[str] | None:
        """The best deal for this seat among those that the others might take."""
        greed = max(0.0, GREED - self.softness)
        if offer and self.decision.allows(offer):
            asked = -self.appraise(offer).edge
            greed = max(0.0, min(greed, asked - ANY_CARD))
        ranked = []
        board, parties = self.board, self.decision.parties
        may_all_win = all(board.needs(seat) <= 1 or seat in board.ambitions for seat in parties)
        for picks in self._candidates():
            if not may_all_win and self._edges(picks)[0] < -self.softness - ROUNDING:
                continue  # only to save appraising it
            gain, edge, excess, winners = self.appraise(picks)
            if gain < -self.tolerance or (winners and set(winners) != set(parties)):
                continue
            if not winners and edge < -self.softness - ROUNDING:
                continue
            unfair = max(0.0, excess - greed)
            ranked.append((gain - UNFAIRNESS * unfair + self._appeal(picks), picks))
        ranked.sort(key=lambda each: -each[0])
        return next((picks for _, picks in ranked if self.decision.allows(picks)), None)

    def _appeal(self, picks: list[str]) -> float:
        return sum(
            SETTLING if parse_term(pick).kind == "colony" else -SETTLING / 2
            for pick in dict.fromkeys(picks)
        )

    def _objection(self, offer: list[str]) -> Message | None:
        reason = self._fault(offer) if self.decision.allows(offer) else CANNOT_GIVE
        seat = self.board.seat
        named = any(term.kind == "card" and term.giver == seat for term in map(parse_term, offer))
        # Any other reason would tell whether it holds the card.
        return Message("bots.not-that-card") if reason and named else reason

    def _fault(self, offer: list[str]) -> Message | None:
        gain, edge, _, winners = self.appraise(offer)
        if winners and self.board.seat not in winners:
            return message("bots.gives-game", who=winners)
        if winners:
            return None if gain >= -self.softness / 2 else Message("bots.win-alone")
        if edge < -self.softness - ROUNDING:
            return Message("bots.lopsided")
        if gain < -self.tolerance:
            leaders = [seat for seat in self.others if seat in self.board.leaders()]
            return (
                message("bots.helps-leader", who=leaders)
                if leaders
                else Message("bots.rather-fail")
            )
        return None

    def appraise(self, picks: list[str]) -> Appraisal:
        change = Change(self.board, "deal")
        for term, count in Counter(map(parse_term, picks)).items():
            if term.kind == "colony":
                change.colony(term.taker, term.what, +1)
            elif term.kind in ("card", "any-card"):
                change.pass_cards(term.giver, term.taker, self._cards(term, count))
        gain = change.prospect(self.waits).share() - self.fallback
        return Appraisal(gain, *self._edges(picks), change.winners())

    def _edges(self, picks: list[str]) -> tuple[float, float]:
        """By the price list: what this seat nets, less the most and the least that another does."""
        nets = dict.fromkeys(self.decision.parties, 0.0)
        for term, count in Counter(map(parse_term, picks)).items():
            if term.kind == "colony":
                nets[term.taker] += self._colony_price(term)
            elif term.kind == "station":
                nets[term.taker] += STATION / 2
                nets[term.giver] -= STATION / 2
            elif term.kind == "favour":
                nets[term.taker] += FAVOUR
            else:
                cards = self._cards(term, count)
                price = sum(map(card_price, cards)) + ANY_CARD * (count - len(cards))
                nets[term.taker] += price / 2
                nets[term.giver] -= price / 2
        own = nets.pop(self.board.seat)
        return own - max(nets.values()), own - min(nets.values())

    def _colony_price(self, term: Term) -> float:
        if self.board.scores_at(term.taker, term.what):
            return 1.0
        return HOME_COLONY + POWER_KEPT * (self.board.standings[term.taker].spare_homes <= 0)

    def _cards(self, term: Term, count: int) -> list[Card]:
        """Those that this seat can name. It gives its cheapest."""
        cards = self.board.evaluation.cards
        if term.kind == "card" and term.what in cards:
            return [cards[term.what]] * count
        if term.giver == self.board.seat:
            return sorted(self.board.known(term.giver), key=card_price)[:count]
        return []

    def _candidates(self) -> Iterator[list[str]]:
        seat = self.board.seat
        colonies = [self._colonies(taker) for taker in self.decision.parties]
        if len(colonies) > 2:
            # All round, each party gets its best colony or, where that would win, its next best.
            safe = [
                next(picks for picks in choices if not picks or not self.appraise(picks).winners)
                for choices in colonies
            ]
            swaps = [safe, [choices[0] for choices in colonies], []]
        else:
            swaps = [list(each) for each in product(*colonies)]
        other = max(self.others, key=lambda each: len(self.board.view.players[each].hand))
        gifts = [
            [Term("any-card", giver, taker).id] * count
            for giver, taker in ((seat, other), (other, seat))
            for count in range(1, min(MOST_CARDS, len(self.board.view.players[giver].hand)) + 1)
        ]
        terms = (option.term for option in self.decision.options if option.term)
        gifts += [[term.id] for term in terms if term.kind == "station" and term.taker == seat]
        for swap, gift in product(swaps, [[], *gifts]):
            if picks := [pick for colony in swap for pick in colony] + gift:
                yield picks

    def _colonies(self, taker: Seat) -> list[list[str]]:
        """A foreign colony, a home one, and none."""
        kinds: dict[bool, Option] = {}
        for option in self.decision.options:
            if option.term and option.term.kind == "colony" and option.term.taker == taker:
                kinds.setdefault(self.board.scores_at(taker, option.place), option)
        founders = max(1, min(FOUNDERS, self.board.spare_ships(taker)))
        found = [kinds[abroad] for abroad in (True, False) if abroad in kinds]
        return [*([option.id] * min(founders, option.limit) for option in found), []]
