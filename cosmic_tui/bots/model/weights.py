"""The numbers that bots judge by: rules of thumb, and those fitted to games among bots.

A feature with a colon in its name is about one card or alien. Where it has no weight it counts for
nothing, so a new card needs none.
"""

from collections.abc import Mapping
from functools import cache
from math import log
from pathlib import Path

import msgspec
from msgspec import Struct

FITTED = Path(__file__).with_name("weights.json")
CERTAIN = 50.0  # in log odds

Features = dict[str, float]
# For each circumstance, what it adds to the weight of each trait of an option.
Leanings = dict[str, Features]


class Weights(Struct, frozen=True):
    values: Features  # of a player's standing and cards: see `evaluation`
    habits: Leanings  # which encounter card is laid: see `habits`
    endings: Leanings  # how an encounter ends, given its cards: see `endings`
    aftermath: Leanings = {}  # what powers make of that end: see `aftermath`
    joining: Leanings = {}  # which side a guest takes: see `joining`
    games: dict[str, int] = {}  # that it rests on: by alien, and in all under ""


def weigh(weights: Mapping[str, float], features: Features) -> float:
    return sum([weights.get(name, 0.0) * amount for name, amount in features.items()])


def leaning(leanings: Leanings, circumstances: Features) -> Features:
    """The weights of an option's traits, in those circumstances."""
    weights: Features = {}
    for circumstance, amount in circumstances.items():
        for trait, weight in leanings.get(circumstance, {}).items():
            weights[trait] = weights.get(trait, 0.0) + amount * weight
    return weights


@cache
def fitted() -> Weights:
    return msgspec.json.decode(FITTED.read_bytes(), type=Weights)


RULES_OF_THUMB = Weights(
    values={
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
        "progress": 1.0,
        "progress-cubed": 3.0,
        "attack": -0.05,
        "attack-value": 0.08,
        "attack-beyond": 0.04,
        "morph": 0.08,
        "reinforcement": 0.04,
        "artifact": 0.05,
        "flare": 0.06,
        "other": 0.05,
        "unknown": 0.03,
        "best": 0.1,
        "best-over-20": -0.05,
        "to-lay-0": 0.25,
    },
    habits={
        "always": {
            "negotiate": log(0.7),
            "morph": log(1.3),
            "attack-to-5": log(0.5),
            "attack-to-8": log(0.8),
            "attack-to-12": log(1.3),
            "attack-to-19": log(1.7),
            "attack-high": log(2.0),
        }
    },
    # The totals decide, give or take a few points, and nothing overturns a negotiate.
    endings={
        "always": {
            "offense/margin": 10.0,
            "offense/for-offense": CERTAIN,
            "offense/for-defense": -CERTAIN,
            "talks/attacks": -CERTAIN,
            "talks/for-defense": -CERTAIN,
            "talks/for-talks": CERTAIN,
        }
    },
)
