"""How well each player stands: a weighted sum of features. Its softmax is the share of the win."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from cosmic_tui.catalog.schema import ENCOUNTER_KINDS, Card

FITTED = Path(__file__).with_name("weights.json")
HIGH_ATTACK = 20
USUAL_BEST_ATTACK = 14  # of a hand that is not wholly known
PUNCH_A_CARD = 0.07  # of one that is not known

Features = dict[str, float]
# When a player is next the offense: for a second encounter, a first, or in a turn to come.
Wait = Literal["again", "now", "next", "later"]


class Standing(NamedTuple):
    """One player's place on the board."""

    needs: int  # colonies, to win
    spare_homes: int  # beyond those that keep the power
    lost: int  # ships
    progress: float  # towards the alien's own way to win


class Hand(NamedTuple):
    worth: float
    punch: float  # how far it could carry one encounter, which counts for more near the goal


class Weights(Struct, frozen=True):
    values: dict[str, float]  # by feature
    habits: dict[str, dict[str, float]]  # by occasion and class: how readily such a card is played


RULES_OF_THUMB = Weights(
    {
        "needs-1": 2.2,
        "needs-2": 1.5,
        "needs-3": 0.95,
        "needs-4": 0.45,
        "powerless": -0.3,
        "last-home": -0.1,
        "homes": 0.03,
        "lost": -0.2,
        "lost-squared": -0.1,
        "again": 0.15,
        "now": 0.2,
        "next": 0.1,
        **{f"{wait}-needing-{n}": 0.0 for wait in ("again", "now", "next") for n in (1, 2)},
        "progress": 1.0,
        "progress-cubed": 3.0,
        "attack": -0.05,
        "attack-value": 0.08,
        "attack-beyond": 0.04,
        "negotiate": 0.0,
        "morph": 0.08,
        "reinforcement": 0.04,
        "artifact": 0.05,
        "flare": 0.06,
        "other": 0.05,
        "best-attack": 0.1,
        "fresh-hand": 0.25,
        "few-cards": 0.0,
        **{f"punch-needing-{n}": 0.0 for n in (1, 2, 3)},
    },
    {},
)


@cache
def fitted() -> Weights:
    return msgspec.json.decode(FITTED.read_bytes(), type=Weights)


def board_features(standing: Standing, wait: Wait) -> Features:
    needs, spare_homes, lost, progress = standing
    features = {
        f"needs-{needs}": 1.0,
        "powerless": float(spare_homes < 0),
        "last-home": float(spare_homes == 0),
        "homes": float(spare_homes),
        "lost": lost / 10,
        "lost-squared": (lost / 10) ** 2,
        "progress": progress,
        "progress-cubed": progress**3,
    }
    if wait != "later":
        features[wait] = 1.0
        features[f"{wait}-needing-{needs}"] = 1.0
    return features


def card_features(card: Card) -> Features:
    if card.kind == "attack":
        low = min(card.value, HIGH_ATTACK)
        return {"attack": 1.0, "attack-value": low / 10, "attack-beyond": (card.value - low) / 10}
    named = card.kind in ("negotiate", "morph", "reinforcement", "artifact", "flare")
    return {card.kind if named else "other": 1.0}


def hand_features(known: Sequence[Card], unknown: int) -> Features:
    """What a hand has beyond the sum of its cards."""
    best = max((card.value for card in known if card.kind == "attack"), default=0)
    if unknown:
        best = max(best, min(USUAL_BEST_ATTACK, 4 + 2 * unknown))
    to_lay = _to_lay(known, unknown)
    return {
        "best-attack": min(best, HIGH_ATTACK + 5) / 10,
        "fresh-hand": float(not to_lay),
        "few-cards": float(0 < to_lay < 3),
    }


def punch(known: Sequence[Card], unknown: int) -> float:
    """A big attack can be kept for the end only while there are other cards to lay."""
    best = max((card.value for card in known if card.kind == "attack"), default=0)
    reserves = sum(card.value for card in known if card.kind == "reinforcement")
    kept = min(1.0, (_to_lay(known, unknown) + 1) / 4)
    return kept * max(0, best + reserves - USUAL_BEST_ATTACK) / 10 + PUNCH_A_CARD * unknown


def _to_lay(known: Sequence[Card], unknown: int) -> int:
    return sum(card.kind in ENCOUNTER_KINDS for card in known) + unknown


def punch_feature(needs: int) -> str:
    return f"punch-needing-{min(needs, 3)}"


class Evaluation:
    def __init__(self, weights: Weights, cards: Mapping[str, Card]) -> None:
        self.weights = weights
        self.cards = cards
        self._boards: dict[tuple[Standing, Wait], tuple[float, float]] = {}
        self._cards: dict[str, float] = {}
        self.encounter_cards = [card for card in cards.values() if card.kind in ENCOUNTER_KINDS]
        self.deck = +Counter({card.id: card.copies for card in self.encounter_cards})
        kinds = (*ENCOUNTER_KINDS, "reinforcement", "artifact")
        deck = [card for card in cards.values() if card.kind in kinds]
        self.unknown_card = sum(self.card(card) * card.copies for card in deck) / sum(
            card.copies for card in deck
        )

    def weigh(self, features: Features) -> float:
        values = self.weights.values
        return sum(values.get(name, 0.0) * amount for name, amount in features.items())

    def board(self, standing: Standing, wait: Wait) -> tuple[float, float]:
        """Its worth, and what punch is worth there."""
        key = standing, wait
        known = self._boards.get(key)
        if known is None:
            worth = self.weigh(board_features(standing, wait))
            known = worth, self.weigh({punch_feature(standing.needs): 1.0})
            if not standing.progress:  # else there would be no end to the keys
                self._boards[key] = known
        return known

    def card(self, card: Card) -> float:
        if card.id not in self._cards:
            self._cards[card.id] = self.weigh(card_features(card))
        return self._cards[card.id]

    def hand(self, known: Sequence[Card], unknown: int = 0) -> Hand:
        cards = sum(map(self.card, known)) + unknown * self.unknown_card
        return Hand(cards + self.weigh(hand_features(known, unknown)), punch(known, unknown))
