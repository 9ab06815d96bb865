"""Remakes the weights that the hard bot ships with: `python -m cosmic_tui.bots.fitting`.

Bots play each other. The evaluation is fitted to who went on to win, by TD(lambda) on the softmax,
and the habits are counted from the encounter cards that were laid.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import exp, sqrt
from operator import mul
from pathlib import Path
from typing import NamedTuple

import click
import msgspec

from cosmic_tui.bots.board import Board
from cosmic_tui.bots.counting import USUAL_HABITS, card_class, habit_key, occasion, unseen
from cosmic_tui.bots.dice import Dice
from cosmic_tui.bots.evaluation import (
    FITTED,
    RULES_OF_THUMB,
    Evaluation,
    Standing,
    Wait,
    Weights,
    board_features,
    card_features,
    hand_features,
    punch,
    punch_feature,
)
from cosmic_tui.bots.levels import make_bot
from cosmic_tui.bots.lineup import present_lineup
from cosmic_tui.bots.protocol import Bot, Sight
from cosmic_tui.bots.seating import play_on
from cosmic_tui.catalog.schema import Card
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.context import present
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.rulebook import Rulebook
from cosmic_tui.engine.settings import Settings
from cosmic_tui.engine.terms import DEFENSE, OFFENSE, Phase, Side

LEVELS_SEATED = ("hard", "normal", "normal", "hard", "normal")
EPOCHS = 8
STEP = 0.01
LAMBDA = 0.8
PRIOR_GAMES = 10.0  # how firmly a weight is held to its rule of thumb
PRIOR_CARDS = 5.0  # likewise for a habit


class Seen(NamedTuple):
    """One player, between two encounters."""

    standing: Standing
    wait: Wait
    hand: list[str]


@dataclass
class Record:
    """Of one game."""

    moments: list[list[Seen]] = field(default_factory=list)
    shares: list[float] = field(default_factory=list)
    laid: Counter[tuple[str, str]] = field(default_factory=Counter)  # by occasion and class
    expected: dict[tuple[str, str], float] = field(default_factory=lambda: defaultdict(float))


def record_game(rules: Rulebook, levels: Sequence[str], seed: int) -> Record:
    bots = [make_bot(level, rules, seat, seed) for seat, level in enumerate(levels)]
    evaluation = Evaluation(RULES_OF_THUMB, rules.cards)
    game = Game.new(rules, Settings(players=len(levels)), seed)
    game.halt_at = Phase.WRAP_UP
    record = Record()
    while not game.over:
        if not game.decisions:
            board = Board(game.view(0, open_hands=True), evaluation)
            waits = board.waits(game.state.encounter.successful)
            hands = [[card.id for card in board.known(seat)] for seat in board.seats]
            record.moments.append(list(map(Seen, board.standings, waits, hands)))
        elif game.decisions[0].prompt.key == "ask.card":
            _lay_and_note(game, bots, evaluation, record)
            continue
        play_on(game, bots)
    record.shares = [(seat in game.winners) / (len(game.winners) or 1) for seat in game.seats]
    return record


def _lay_and_note(game: Game, bots: Sequence[Bot], evaluation: Evaluation, record: Record) -> None:
    decision, encounter = game.decisions[0], game.state.encounter
    is_offense = decision.seat == encounter.offense
    board = Board(game.view(encounter.defense if is_offense else encounter.offense), evaluation)
    side: Side = OFFENSE if is_offense else DEFENSE
    now = habit_key(board, side, occasion(board, present_lineup(board)))
    pool = unseen(board.view, evaluation.deck)
    for face, copies in pool.items():
        record.expected[now, card_class(evaluation.cards[face])] += copies / pool.total()
    [pick] = bots[decision.seat].answer(decision, Sight(game, decision.seat))
    record.laid[now, card_class(evaluation.cards[present(decision.option(pick).card)])] += 1
    game.answer(decision.answer(pick))


def fit(records: Sequence[Record], cards: Mapping[str, Card]) -> Weights:
    return Weights(_fit_values(records, cards), _count_habits(records))


def _count_habits(records: Sequence[Record]) -> dict[str, dict[str, float]]:
    def habit(now: str, kind: str) -> float:
        laid = sum(record.laid[now, kind] for record in records)
        expected = sum(record.expected.get((now, kind), 0.0) for record in records)
        return round((laid + PRIOR_CARDS * USUAL_HABITS[kind]) / (expected + PRIOR_CARDS), 3)

    occasions = sorted({now for record in records for now, _ in record.laid})
    return {now: {kind: habit(now, kind) for kind in USUAL_HABITS} for now in occasions}


def _features(seen: Seen, cards: Mapping[str, Card]) -> dict[str, float]:
    hand = [cards[face] for face in seen.hand]
    features = board_features(seen.standing, seen.wait) | hand_features(hand, 0)
    features[punch_feature(seen.standing.needs)] = punch(hand, 0)
    for card in hand:
        for name, amount in card_features(card).items():
            features[name] = features.get(name, 0.0) + amount
    return features


def _fit_values(records: Sequence[Record], cards: Mapping[str, Card]) -> dict[str, float]:
    names = list(RULES_OF_THUMB.values)

    def row(seen: Seen) -> list[float]:
        features = _features(seen, cards)
        return [features.get(name, 0.0) for name in names]

    games = [([list(map(row, moment)) for moment in each.moments], each.shares) for each in records]
    prior = list(RULES_OF_THUMB.values.values())
    weights, scales, mean = list(prior), [1.0] * len(names), [0.0] * len(names)
    dice, steps = Dice(0), EPOCHS * len(games)
    averaged = steps - steps // 2
    for step in range(steps):
        slope = _gradient(weights, *dice.choice(games))
        for index, (weight, usual) in enumerate(zip(weights, prior, strict=True)):
            pull = slope[index] + PRIOR_GAMES * (usual - weight) / len(games)
            scales[index] += (pull * pull - scales[index]) / 200
            weights[index] += STEP * pull / (sqrt(scales[index]) + 0.1)
            mean[index] += weights[index] / averaged * (steps - step <= averaged)
    return {name: round(weight, 4) for name, weight in zip(names, mean, strict=True)}


def _gradient(
    weights: list[float], moments: list[list[list[float]]], shares: list[float]
) -> list[float]:
    """Of one game's log likelihood, each moment's target blending what followed it."""
    errors: list[float] = []
    rows: list[list[float]] = []
    target = shares
    for moment in reversed(moments) if any(shares) else ():
        strengths = [exp(sum(map(mul, weights, row))) for row in moment]
        guess = [strength / sum(strengths) for strength in strengths]
        errors += [wanted - got for wanted, got in zip(target, guess, strict=True)]
        rows += moment
        target = [LAMBDA * t + (1 - LAMBDA) * g for t, g in zip(target, guess, strict=True)]
    return [sum(map(mul, errors, column)) for column in zip(*rows, strict=True)] or [0.0] * len(
        weights
    )


def write(weights: Weights, path: Path) -> None:
    path.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")


@click.command()
@click.option("--games", type=click.IntRange(1), default=2000, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=FITTED)
def main(games: int, seed: int, out: Path) -> None:
    """Fit the hard bot's weights to games among bots."""
    rules = rulebook()
    with click.progressbar(range(seed, seed + games), label="Playing") as seeds:
        records = [record_game(rules, LEVELS_SEATED, each) for each in seeds]
    write(fit(records, rules.cards), out)


if __name__ == "__main__":
    main()
