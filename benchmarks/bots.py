"""Measures the bots: how often each level wins, how long they think, and the engine's speed.

Run it with `python benchmarks/bots.py [MEASURE...]`. It exits with 1 if a figure misses its goal.

A deal is aliens drawn at random and a seed. It is played once for each seat, with the lone bot in
it, so neither aliens nor seats favour it. Shared wins are split. Intervals are at 95%,
over deals. Seeds start at three billion, which no training or tuning has used.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from importlib import import_module
from math import sqrt
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import click
import released

from cosmic_tui.bots import LEVELS, Bot, Sight, make_bot
from cosmic_tui.bots.arena.matches import Result, play_game, with_aliens_dealt
from cosmic_tui.bots.arena.tally import Z_95
from cosmic_tui.bots.talking.talker import Talker
from cosmic_tui.catalog.boxes import SETS
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.phases.alliance import STAY_OUT
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.settings import TEAMS, Settings
from cosmic_tui.engine.public.terms import SIDES

FIRST_SEED = 3 * 10**9
SPEED_GAMES = 100
SPEED_ROUNDS = 7
THINKING_GAMES = 4
THINKING_GOAL = 0.5
FORMER = "8efd0a3"  # the last commit with a `hard` of hand-written forecasts
HABIT_CEILING = 0.22

Habit = Callable[[Decision], list[str] | None]  # None leaves the answer to `normal`


def joiner(decision: Decision) -> list[str] | None:
    """Joins every attack that it is invited to, and failing that every defense."""
    sides = [option.id for option in decision.options if option.id in SIDES]
    return sides[:1] if decision.prompt.key == "ask.ally" else None


def loner(decision: Decision) -> list[str] | None:
    return {"ask.ally": [STAY_OUT], "ask.invite": []}.get(decision.prompt.key)


def host(decision: Decision) -> list[str] | None:
    return [each.id for each in decision.options] if decision.prompt.key == "ask.invite" else None


def brute(decision: Decision) -> list[str] | None:
    """Always lays its strongest card."""
    return decision.default if decision.prompt.key == "ask.card" else None


def diplomat(decision: Decision) -> list[str] | None:
    peace = [option.id for option in decision.options if option.card == "negotiate"]
    return peace[:1] if peace and decision.prompt.key == "ask.card" else None


HABITS: dict[str, Habit] = {each.__name__: each for each in (joiner, loner, host, brute, diplomat)}


class Contest(NamedTuple):
    lone: str  # a level, a habit or "former"
    rest: str
    deals: int
    goal: float | None = None  # for a habit it is a ceiling
    settings: Settings = Settings()


CONTESTS = {
    "hard-normal": Contest("hard", "normal", 80, 0.40),
    "all-boxes": Contest("hard", "normal", 50, 0.35, Settings(sets=SETS)),
    "hard-former": Contest("hard", "former", 80, 0.27),
    **{name: Contest(name, "hard", 7, HABIT_CEILING) for name in HABITS},
    "three": Contest("hard", "normal", 30, None, Settings(players=3)),
    "seven": Contest("hard", "normal", 10, None, Settings(players=7)),
    "teams": Contest("hard", "normal", 10, None, Settings(players=6, variants=(TEAMS,))),
    "normal-random": Contest("normal", "random", 40, 0.60),
    "normal-easy": Contest("normal", "easy", 120, 0.30),
}


@cache
def former_bots() -> ModuleType:
    """That commit's bots, renamed so that they can sit beside today's."""
    with released.exported(FORMER) as source:
        package = (source / "cosmic_tui" / "bots").rename(source / "former_bots")
        for path in package.rglob("*.py"):
            path.write_text(path.read_text().replace("cosmic_tui.bots", package.name))
        sys.path.append(str(source))
        module = import_module(package.name)
        module.make_bot("hard", rulebook(), 0, 0)  # reads its weights, while they are there
        sys.path.pop()
    return module


def seated(kind: str, seat: int, seed: int) -> Bot:
    rules = rulebook()
    bot = make_bot(kind if kind in LEVELS else "normal", rules, seat, seed)
    if kind == "former":
        bot = former_bots().make_bot("hard", rules, seat, seed)
        bot.__class__ = type("Former", (type(bot), Talker), {})  # so that it is asked to react
    elif habit := HABITS.get(kind):
        usual = bot.answer
        bot.answer = lambda asked, sight: (
            usual(asked, sight) if (picks := habit(asked)) is None else picks
        )
    return bot


def play(settings: Settings, kinds: list[str], seed: int, bots: list[Bot]) -> Result:
    result = play_game(rulebook(), settings, kinds, seed, bots=bots)
    if result.error:
        raise RuntimeError(f"seed {seed}, {kinds}, {settings.aliens}:\n{result.trace}")
    return result


def lone_share(contest: Contest, seed: int) -> float:
    """With its partner's, if it has one."""
    settings = with_aliens_dealt(rulebook(), contest.settings, seed)
    seats, team = range(settings.players), 2 if TEAMS in settings.variants else 1

    def share(lone: int) -> float:
        kinds = [contest.lone if seat == lone else contest.rest for seat in seats]
        bots = [seated(kind, seat, seed) for seat, kind in enumerate(kinds)]
        winners = play(settings, kinds, seed, bots).winners
        return min(1, team / len(winners)) if lone in winners else 0.0

    return statistics.mean(map(share, seats))


def strength(name: str, scale: float, seed: int, jobs: int | None) -> bool:
    contest = CONTESTS[name]
    seeds = range(seed, seed + max(2, round(contest.deals * scale)))
    with ProcessPoolExecutor(jobs) as pool:
        shares = list(pool.map(partial(lone_share, contest), seeds))
    rate, reach = statistics.mean(shares), Z_95 * statistics.stdev(shares) / sqrt(len(shares))
    line = f"{name:14} {rate:.1%} +-{reach:.1%} in {contest.settings.players * len(seeds)} games"
    if contest.goal is None:
        print(line, flush=True)
        return True
    is_ceiling = contest.lone in HABITS
    print(f"{line}; goal: at {'most' if is_ceiling else 'least'} {contest.goal:.0%}", flush=True)
    return rate <= contest.goal if is_ceiling else rate >= contest.goal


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

    def timed(bot: Bot) -> Bot:
        usual = bot.answer

        def answer(decision: Decision, sight: Sight) -> list[str]:
            started = time.process_time()
            picks = usual(decision, sight)
            seconds.append(time.process_time() - started)
            return picks

        bot.answer = answer
        return bot

    settings = Settings(sets=SETS)
    for seed in range(FIRST_SEED, FIRST_SEED + THINKING_GAMES):
        bots = [timed(seated("hard", seat, seed)) for seat in range(settings.players)]
        play(settings, ["hard"] * settings.players, seed, bots)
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
@click.option("--seed", default=FIRST_SEED, help="The first seed. Tune on others than the default.")
@click.option("--jobs", type=click.IntRange(1), help="Processes.  [default: all cores]")
def main(measures: tuple[str, ...], scale: float, seed: int, jobs: int | None) -> None:
    every = {"speed": speed, "thinking": thinking}
    every |= {name: partial(strength, name, scale, seed, jobs) for name in CONTESTS}
    met = [every[name]() for name in measures or every]
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
