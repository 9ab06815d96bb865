"""Which encounter card a main player is likely to lay.

A card's odds are how many of it they could hold, times how readily its like is laid just then.
"""

from collections import Counter
from functools import cached_property
from math import exp, log
from typing import NamedTuple

from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.counting import unseen
from cosmic_tui.bots.model.duel import Duel
from cosmic_tui.bots.model.evaluation import power_features
from cosmic_tui.bots.model.lineup import Lineup
from cosmic_tui.bots.model.weights import Features, leaning, weigh
from cosmic_tui.catalog.schema import ENCOUNTER_KINDS, Card
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Side, other

ENCOUNTER_SHARE = 2 / 3  # of the cards in a hand
USUAL_ATTACK = 10
USUAL_HAND = 6
SPREAD = 5  # in points, of the attacks that a player expects to meet

Odds = dict[str, float]  # by card id


class Occasion(NamedTuple):
    shift: int  # what ships have added to the offense's lead, since the duel was rehearsed
    decisive: bool  # a win for the offense ends the game


class Candidate(NamedTuple):
    face: str
    copies: float  # that the player is expected to hold
    traits: Features


def card_class(card: Card) -> str:
    if card.kind != "attack":
        return card.kind
    return next((f"attack-to-{top}" for top in (5, 8, 12, 19) if card.value <= top), "attack-high")


class Habits:
    """One who `counts` allows for the cards that are gone, and for those seen in a hand."""

    def __init__(self, board: Board, base: Lineup, duel: Duel, *, counts: bool) -> None:
        self.board = board
        self.base = base
        self.counts = counts
        self.sign = -1 if duel.low_wins else 1
        values = {card.value for card in board.evaluation.encounter_cards} | {USUAL_ATTACK}
        self.totals = {side: duel.totals_at(side, values) for side in SIDES}
        self._odds: dict[tuple[Side, Occasion], Odds] = {}

    def odds(self, side: Side, now: Occasion) -> Odds:
        if (side, now) not in self._odds:
            laid = self.board.laid(side)
            self._odds[side, now] = {laid: 1.0} if laid else self._guess(side, now)
        return self._odds[side, now]

    def _guess(self, side: Side, now: Occasion) -> Odds:
        weights = leaning(self.board.evaluation.weights.habits, self.circumstances(side, now))
        odds = {
            face: copies * exp(weigh(weights, traits))
            for face, copies, traits in self.candidates(side, now)
        }
        whole = sum(odds.values())
        return {face: weight / whole for face, weight in odds.items()}

    def circumstances(self, side: Side, now: Occasion) -> Features:
        board, seat = self.board, self.base.leader(side)
        held = len(board.view.players[seat].hand)
        size = log(min(held, 2 * USUAL_HAND) / USUAL_HAND) if held else 0.0
        hope = 2 * self._chance(side, now, USUAL_ATTACK) - 1
        features = {
            "always": 1.0,
            side: 1.0,
            "hand-size": size,
            "last-cards": float(0 < held <= 2),
            "hope": hope,
            "hope-squared": hope * hope,
            "hope-by-hand-size": hope * size,
        }
        if choosy := board.heard.choosy(seat):
            features[f"choosy-{'decisive-' * now.decisive}{side}"] = choosy
            features |= {"choosy-hope": choosy * hope, "choosy-hand-size": choosy * size}
        if now.decisive:
            features |= {f"decisive-{side}": 1.0, "decisive-hope": hope, "decisive-hand-size": size}
        if side == OFFENSE:
            # Whoever asks for little help has a good card.
            guests = len(board.encounter.offense.invited)
            features[f"{'decisive-' * now.decisive}guests-{min(guests, 3)}"] = 1.0
        elif board.standings[seat].spare_homes == 0 and self.base.defense[0][1]:
            features["last-home"] = 1.0
        for verb, speaker in (("says", seat), ("hears", self.base.leader(other(side)))):
            features |= {f"{verb}-{word}": 1.0 for word in board.heard.cards.get(speaker, ())}
        return features | power_features(board.working(seat))

    def candidates(self, side: Side, now: Occasion) -> list[Candidate]:
        board, seat = self.board, self.base.leader(side)
        shown = Counter(
            card.id for card in board.known(seat) if self.counts and card.kind in ENCOUNTER_KINDS
        )
        unknown = board.unknown(seat) * ENCOUNTER_SHARE if shown else 1.0
        each = unknown / self._pool.total()
        candidates = []
        for face in sorted({*self._pool, *shown} if unknown else shown):
            card, copies = board.evaluation.cards[face], each * self._pool[face] + shown[face]
            seen = shown[face] / copies
            traits = {card_class(card): 1.0, "seen": seen}
            if card.kind == "attack":
                chance, rank = self._chance(side, now, card.value), self._ranks[side][card.value]
                traits |= {"chance": chance, "chance-squared": chance * chance}
                traits |= {"rank": rank, "rank-squared": rank * rank, "seen-rank": seen * rank}
            candidates.append(Candidate(face, copies, traits))
        return candidates

    @cached_property
    def _pool(self) -> Counter[str]:
        deck = self.board.evaluation.deck
        return unseen(self.board.view, deck) if self.counts else deck

    @cached_property
    def _ranks(self) -> dict[Side, dict[int, float]]:
        """For each value, the part of the deck's attacks that would serve that side worse."""
        evaluation = self.board.evaluation
        copies = Counter[int]()
        for card in evaluation.encounter_cards:
            copies[card.value] += card.copies * (card.kind == "attack")
        ranks: dict[Side, dict[int, float]] = {OFFENSE: {}, DEFENSE: {}}
        whole = copies.total()
        for side, totals in self.totals.items():
            worse = 0
            for _, value in sorted((self.sign * totals[value], value) for value in copies):
                ranks[side][value] = (worse + copies[value] / 2) / whole
                worse += copies[value]
        return ranks

    def _chance(self, side: Side, now: Occasion, value: int) -> float:
        """Roughly, that an attack of that value wins."""
        shift = now.shift if side == OFFENSE else -now.shift
        lead = self.totals[side][value] + shift - self.totals[other(side)][USUAL_ATTACK]
        return 1 / (1 + exp(min(50.0, -self.sign * lead / SPREAD)))
