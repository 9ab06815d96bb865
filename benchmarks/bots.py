"""Measures the bots: how often each level wins, how long they think, and the engine's speed.

Run it with `python benchmarks/bots.py [MEASURE...]`. It exits with 1 if a figure misses its goal.

A deal is five aliens drawn at random and a seed. It is played five times, with the lone bot in each
seat in turn, so neither aliens nor seats favour it. Shared wins are split. Intervals are at 95%,
over deals. Seeds start at a billion, which no fitting or tuning has used.
"""

import json
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path
from typing import NamedTuple

import click
import released

from cosmic_tui.bots import Advice, Bot, Reply, Sight, make_bot
from cosmic_tui.bots.arena.matches import Result, play_game, with_aliens_dealt
from cosmic_tui.bots.arena.tally import Z_95
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import SIDES

FIRST_SEED = 10**9
PLAYERS = 5
SPEED_GAMES = 100
SPEED_ROUNDS = 7
THINKING_GAMES = 10
THINKING_GOAL = 0.5


class Contest(NamedTuple):
    lone: str
    rest: str
    deals: int
    goal: float
    joiner: bool = False  # the lone bot accepts every invitation, and its goal is a ceiling


CONTESTS = {
    "normal-random": Contest("normal", "random", 60, 0.60),
    "normal-easy": Contest("normal", "easy", 120, 0.30),
    "hard-normal": Contest("hard", "normal", 400, 0.30),
    "joiner-hard": Contest("normal", "hard", 60, 0.15, joiner=True),
}


class Wrapped:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    def answer(self, decision: Decision, sight: Sight) -> list[str]:
        return self.bot.answer(decision, sight)

    def advise(self, decision: Decision, sight: Sight) -> Advice:
        return self.bot.advise(decision, sight)

    def haggle(
        self, decision: Decision, sight: Sight, offer: list[str] | None, round: int
    ) -> Reply:
        return self.bot.haggle(decision, sight, offer, round)


class Joiner(Wrapped):
    """Joins every attack that it is invited to, and failing that every defense."""

    def answer(self, decision: Decision, sight: Sight) -> list[str]:
        if decision.prompt.key == "ask.ally":
            return [next(option.id for option in decision.options if option.id in SIDES)]
        return super().answer(decision, sight)


class Timed(Wrapped):
    def __init__(self, bot: Bot, seconds: list[float]) -> None:
        super().__init__(bot)
        self.seconds = seconds

    def answer(self, decision: Decision, sight: Sight) -> list[str]:
        started = time.process_time()
        picks = super().answer(decision, sight)
        self.seconds.append(time.process_time() - started)
        return picks


def play(
    settings: Settings, levels: list[str], seed: int, wrap: Callable[[int, Bot], Bot]
) -> Result:
    rules = rulebook()
    bots = [wrap(seat, make_bot(level, rules, seat, seed)) for seat, level in enumerate(levels)]
    result = play_game(rules, settings, levels, seed, bots=bots)
    if result.error:
        raise RuntimeError(f"seed {seed}, {levels}, {settings.aliens}:\n{result.trace}")
    return result


def lone_share(contest: Contest, seed: int) -> float:
    settings = with_aliens_dealt(rulebook(), Settings(players=PLAYERS), seed)

    def share(lone: int) -> float:
        def wrap(seat: int, bot: Bot) -> Bot:
            return Joiner(bot) if contest.joiner and seat == lone else bot

        levels = [contest.lone if seat == lone else contest.rest for seat in range(PLAYERS)]
        winners = play(settings, levels, seed, wrap).winners
        return 1 / len(winners) if lone in winners else 0.0

    return statistics.mean(map(share, range(PLAYERS)))


def strength(name: str, scale: float, jobs: int | None) -> bool:
    contest = CONTESTS[name]
    seeds = range(FIRST_SEED, FIRST_SEED + max(2, round(contest.deals * scale)))
    with ProcessPoolExecutor(jobs) as pool:
        shares = list(pool.map(partial(lone_share, contest), seeds))
    rate, reach = statistics.mean(shares), Z_95 * statistics.stdev(shares) / sqrt(len(shares))
    goal = f"{'under' if contest.joiner else 'at least'} {contest.goal:.0%}"
    print(f"{name:14} {rate:.1%} +-{reach:.1%} in {PLAYERS * len(seeds)} games; goal: {goal}")
    return rate < contest.goal if contest.joiner else rate >= contest.goal


def speed() -> bool:
    def rate(source: Path) -> float:
        options = f"--games {SPEED_GAMES} --seed {FIRST_SEED} --bots random --jobs 1 --json"
        totals = json.loads(released.cosmic(source, "simulate", *options.split()))
        return totals["encounters"] / totals["cpu_seconds"]

    with released.exported() as then:
        rounds = [(rate(released.CHECKOUT), rate(then)) for _ in range(SPEED_ROUNDS)]
    ratios = sorted(now / before for now, before in rounds)
    now, ratio = statistics.median(each for each, _ in rounds), statistics.median(ratios)
    print(
        f"{'speed':14} {now:.0f} encounters a CPU second, {ratio:.2f} times {released.RELEASED}'s"
        f" ({len(ratios)} rounds, {ratios[0]:.2f} to {ratios[-1]:.2f}); goal: at least 1"
    )
    return ratio >= 1


def thinking() -> bool:
    seconds: list[float] = []
    for seed in range(FIRST_SEED, FIRST_SEED + THINKING_GAMES):
        play(Settings(), ["hard"] * PLAYERS, seed, lambda _, bot: Timed(bot, seconds))
    times = sorted(seconds)
    high = times[len(times) * 95 // 100]
    print(
        f"{'thinking':14} hard takes {high:.3f} CPU s at the 95th percentile of {len(times)}"
        f" answers, {times[-1]:.3f} at most; goal: under {THINKING_GOAL}"
    )
    return high < THINKING_GOAL


@click.command(help=__doc__)
@click.argument("measures", nargs=-1, type=click.Choice(["speed", "thinking", *CONTESTS]))
@click.option("--scale", default=1.0, help="Play this many times the usual number of deals.")
@click.option("--jobs", type=click.IntRange(1), help="Processes.  [default: all cores]")
def main(measures: tuple[str, ...], scale: float, jobs: int | None) -> None:
    every = {"speed": speed, "thinking": thinking}
    every |= {name: partial(strength, name, scale, jobs) for name in CONTESTS}
    met = [every[name]() for name in measures or every]
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
