"""How well each player stands between two encounters.

A player's strength is a weighted sum of features. The softmax of all players' strengths is each
one's share of the win.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cosmic_tui.bots.model.weights import Features, Weights, weigh
from cosmic_tui.catalog.schema import ENCOUNTER_KINDS, Card

HIGH_ATTACK = 20
GOOD_ATTACK = 12
USUAL_BEST_ATTACK = 14  # of a hand that is not wholly known
USUAL_FLEET = 4
MOST_REMEMBERED = 50_000  # of positions on the board, which have no end

# A wait is how many turns come before a player's own, or this for a second encounter.
AGAIN = -1
_WAITS = {AGAIN: "again", 0: "now", 1: "next", 2: "soon"}
LATE = "late-"  # before a feature's name: what it adds as the player nears the goal


class Standing(NamedTuple):
    """One player's place on the board."""

    needs: int  # colonies, to win
    spare_homes: int  # beyond those that keep the power
    lost: int  # ships
    spare_ships: int  # beyond one a colony
    progress: float  # towards the alien's own way to win


class Rivals(NamedTuple):
    """The rest of the table, from one player's place."""

    needs: int  # the least that any does
    on_the_brink: int  # how many need one colony
    sooner: int  # how many of those have their turn first
    choosy: float  # about joining an attack: see `Hearsay`


class Worth(NamedTuple):
    """Of cards or a power. `late` counts in full for a player who is about to play for the game."""

    plain: float = 0.0
    late: float = 0.0

    def plus(self, other: "Worth", times: float = 1.0) -> "Worth":
        return Worth(self.plain + times * other.plain, self.late + times * other.late)


def rivals_of(standings: Sequence[Standing], waits: Sequence[int], choosy: float) -> list[Rivals]:
    needs = [standing.needs for standing in standings]
    least, second = sorted(needs)[:2]
    brink = [wait for wait, need in zip(waits, needs, strict=True) if need == 1]
    return [
        Rivals(
            second if need == least else least,
            len(brink) - (need == 1),
            sum([each < wait for each in brink]),
            choosy,
        )
        for wait, need in zip(waits, needs, strict=True)
    ]


def lateness(needs: int, wait: int) -> float:
    return {1: 1.0, 2: 0.5, 3: 0.2}.get(needs, 0.0) * (1.0 - 0.2 * max(0, min(wait, 2)))


def board_features(standing: Standing, wait: int, rivals: Rivals) -> Features:
    needs, spare_homes, lost, spare_ships, progress = standing
    fleet = max(0, min(spare_ships, USUAL_FLEET)) / USUAL_FLEET
    features = {
        f"needs-{needs}": 1.0,
        "powerless": float(spare_homes < 0),
        "last-home": float(spare_homes == 0),
        "homes": float(spare_homes),
        "lost": lost / 10,
        "lost-squared": (lost / 10) ** 2,
        "fleet": fleet,
        "progress": progress,
        "progress-cubed": progress**3,
    }
    if wait in _WAITS:
        features[_WAITS[wait]] = 1.0
    if needs <= 3:
        features[f"{_WAITS.get(wait, 'later')}-needing-{needs}"] = 1.0
        features[f"needing-{needs}-against-{min(rivals.needs, 3)}"] = 1.0
        features[f"needing-{needs}-with-partners"] = min(rivals.on_the_brink, 4) / 2
        features[f"needing-{needs}-forestalled"] = float(min(rivals.sooner, 3))
        features[f"needing-{needs}-fleet"] = fleet
        features[f"needing-{needs}-lost"] = lost / 10
    if rivals.choosy:
        features[f"choosy-needs-{min(needs, 5)}"] = rivals.choosy
        features["choosy-lost"] = rivals.choosy * lost / 10
        features["choosy-partners"] = rivals.choosy * (needs == 1) * min(rivals.on_the_brink, 4) / 2
    return features


def skill_features(choosy: float) -> Features:
    """Of the seat that judges by fitted weights. Its edge is less in choosy company."""
    return {"skill": 1.0, "choosy-skill": choosy}


def card_features(card: Card) -> Features:
    if card.kind == "attack":
        low = min(card.value, HIGH_ATTACK)
        return {"attack": 1.0, "attack-value": low / 10, "attack-beyond": (card.value - low) / 10}
    if card.kind == "reinforcement":
        return {card.kind: 1.0, "reinforcement-value": card.value / 5}
    if card.kind in ("artifact", "flare"):
        return {card.kind: 1.0, f"card:{card.id}": 1.0}
    if card.kind == "retreat":
        return {"negotiate": 1.0}
    return {card.kind if card.kind in ENCOUNTER_KINDS else "other": 1.0}


def hand_features(known: Sequence[Card], unknown: int) -> Features:
    """What a hand has beyond the sum of its known cards."""
    attacks = sorted([0, 0, *(card.value for card in known if card.kind == "attack")])
    best, second = attacks[-1], attacks[-2]
    features = {"unknown": float(unknown)}
    if unknown:
        best = max(best, min(USUAL_BEST_ATTACK, 4 + 2 * unknown))
        features[f"unknown-{min(unknown, 9)}"] = 1.0
    to_lay = sum([card.kind in ENCOUNTER_KINDS for card in known]) + unknown
    features[f"to-lay-{min(to_lay, 4)}"] = 1.0
    for name, value in (("best", best), ("second", second)):
        features[name] = value / 10
        for step in (GOOD_ATTACK, HIGH_ATTACK):
            features[f"{name}-over-{step}"] = max(0, value - step) / 10
    # A big attack can be kept for the end only while there are other cards to lay.
    features["best-in-reserve"] = features[f"best-over-{GOOD_ATTACK}"] * min(to_lay - 1, 3) / 3
    return features


def power_features(aliens: Iterable[str]) -> Features:
    return {f"power:{alien}": 1.0 for alien in aliens}


class Evaluation:
    def __init__(self, weights: Weights, cards: Mapping[str, Card]) -> None:
        self.weights = weights
        self.cards = cards
        self._late = {
            name.removeprefix(LATE): weight
            for name, weight in weights.values.items()
            if name.startswith(LATE)
        }
        self._boards: dict[tuple[Standing, int, Rivals], tuple[float, float]] = {}
        self._cards = {card.id: self.worth(card_features(card)) for card in cards.values()}
        self.encounter_cards = [card for card in cards.values() if card.kind in ENCOUNTER_KINDS]
        self.deck = +Counter({card.id: card.copies for card in self.encounter_cards})
        self.destinies = Counter[str | None](
            card.colour
            for card in cards.values()
            if card.kind == "destiny"
            for _ in range(card.copies)
        )
        kinds = (*ENCOUNTER_KINDS, "reinforcement", "artifact")
        self.drawable = [card for card in cards.values() if card.kind in kinds and card.copies]

    def worth(self, features: Features) -> Worth:
        return Worth(weigh(self.weights.values, features), weigh(self._late, features))

    def board(self, standing: Standing, wait: int, rivals: Rivals) -> tuple[float, float]:
        """Its worth, and its lateness."""
        key = standing, wait, rivals
        known = self._boards.get(key)
        if known is None:
            if len(self._boards) >= MOST_REMEMBERED:
                self._boards.clear()
            worth = weigh(self.weights.values, board_features(*key))
            known = self._boards[key] = worth, lateness(standing.needs, wait)
        return known

    def card(self, card: Card) -> Worth:
        return self._cards[card.id]

    def hand(self, known: Sequence[Card], unknown: int = 0) -> Worth:
        plain, late = self.worth(hand_features(known, unknown))
        for card in known:
            worth = self._cards[card.id]
            plain += worth.plain
            late += worth.late
        return Worth(plain, late)
