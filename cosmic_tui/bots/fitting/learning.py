"""From recorded games and the weights that there were, to new weights."""

from collections import Counter
from collections.abc import Mapping

from cosmic_tui.bots.fitting import samples
from cosmic_tui.bots.fitting.recording import Record
from cosmic_tui.bots.fitting.regression import Choices, Gains, Shares
from cosmic_tui.bots.model.evaluation import GOOD_ATTACK, HIGH_ATTACK, LATE, Evaluation
from cosmic_tui.bots.model.weights import Features, Leanings, Weights
from cosmic_tui.catalog.schema import Card

ALL = ""  # in place of an alien, where games are counted
# Weights for one card that are too slight to ship.
SLIGHT_VALUE, SLIGHT_LEANING, SLIGHT_GAIN = 0.01, 0.1, 0.025
# The most that earlier games count for, since bots played otherwise in them.
MOST_REMEMBERED = 1000
LEAST_SLOPE = 0.01  # for ten points of an attack


class Study:
    """Each weight moves from the one before as far as the new games outnumber those behind it."""

    def __init__(self, before: Weights, cards: Mapping[str, Card]) -> None:
        self.before, self.evaluation = before, Evaluation(before, cards)
        self.values, self.habits, self.endings = Shares(), Choices(), Choices()
        self.aftermath, self.joining = Gains(), Choices()
        self.games = Counter[str]()

    def add(self, record: Record) -> None:
        evaluation = self.evaluation
        self.games[ALL] += 1
        for player in record.lulls[0].open_hands.players if record.lulls else ():
            self.games.update(power.alien for power in player.powers if power.alien)
        if any(record.shares):
            opened, seen = (
                samples.standings(record, evaluation, open_hands=each) for each in (True, False)
            )
            self.values.add(opened, seen, record.shares)
        # A lone learner has only the others to foresee.
        lone = record.learners[0] if len(record.learners) == 1 else None
        invitations = (each for each in record.invitations if each.view.seat != lone)
        self.joining.add(samples.side_taken(each, evaluation) for each in invitations)
        for fight in record.fights:
            foreseen = list(samples.forecasts(fight, evaluation))
            self.habits.add(samples.cards_laid(fight, foreseen, but_for=lone))
            self.endings.add(samples.ways_ended(fight, foreseen))
            if fight.lull < len(record.lulls):
                self.aftermath.add(samples.surprises(fight, foreseen[0], record.lulls[fight.lull]))

    def weights(self) -> Weights:
        before = self.before
        values = dict(before.values)
        for name, weight in self.values.fit(before.values).items():
            old = values.get(name, 0.0)
            values[name] = old + self._step(name, name in values) * (weight - old)
        powers = {
            cause: traits
            for cause, traits in self.aftermath.fit().items()
            if ":" in cause and not cause.startswith(samples.IDLE)
        }
        return Weights(
            {
                name: round(weight, 3)
                for name, weight in sorted(with_rising_attacks(values).items())
                if ":" not in name or abs(weight) >= SLIGHT_VALUE
            },
            self._merged(before.habits, self.habits.fit(before.habits), SLIGHT_LEANING),
            self._merged(before.endings, self.endings.fit(before.endings), SLIGHT_LEANING),
            self._merged(before.aftermath, powers, SLIGHT_GAIN),
            self._merged(before.joining, self.joining.fit(before.joining), 0.0),
            dict(sorted((self.games + Counter(before.games)).items())),
        )

    def _step(self, name: str, is_known: bool) -> float:
        if not is_known:
            return 1.0
        card = self.evaluation.cards.get(name.partition(":")[2])
        about = (card.alien or card.id) if card else ALL
        about = about if about in self.games or about in self.before.games else ALL
        earlier = min(MOST_REMEMBERED, self.before.games.get(about, 0))
        return self.games[about] / (self.games[about] + earlier)

    def _merged(self, before: Leanings, fitted: Leanings, slight: float) -> Leanings:
        merged = {}
        for name in sorted({*before, *fitted}):
            old, step = before.get(name, {}), self._step(name, name in before)
            new = old | fitted.get(name, {})
            traits = {t: old.get(t, 0.0) + step * (new[t] - old.get(t, 0.0)) for t in sorted(new)}
            least = slight if ":" in name else 0.0
            if kept := {
                t: round(weight, 3) for t, weight in traits.items() if abs(weight) >= least
            }:
                merged[name] = kept
        return merged


def with_rising_attacks(values: Features) -> Features:
    """A higher attack is never worth less, early or late. Left alone, noise makes a few so."""
    early = _rising({name: values.get(name, 0.0) for name in _ATTACK_FEATURES})
    late = _rising({n: values.get(n, 0.0) + values.get(LATE + n, 0.0) for n in _ATTACK_FEATURES})
    return values | early | {LATE + name: late[name] - early[name] for name in late}


_RANKS = [
    (rank, f"{rank}-over-{GOOD_ATTACK}", f"{rank}-over-{HIGH_ATTACK}")
    for rank in ("best", "second")
]
_ATTACK_FEATURES = ("attack-value", "attack-beyond", "best-in-reserve", *_RANKS[0], *_RANKS[1])


def _rising(old: Features) -> Features:
    """Raises each slope that is too low, and keeps the others as they are."""
    new = {name: max(LEAST_SLOPE, old[name]) for name in _ATTACK_FEATURES[:3]}
    for rank, good, high in _RANKS:
        slopes = (
            old["attack-value"] + old[rank],
            old["attack-value"] + old[rank] + old[good],
            old["attack-beyond"] + old[rank] + old[good] + old[high],
        )
        low, middle, top = (max(LEAST_SLOPE, slope) for slope in slopes)
        new[rank], new[good] = low - new["attack-value"], middle - low
        new[high] = top - new["attack-beyond"] - new[rank] - new[good]
    return new
