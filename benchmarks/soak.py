"""Thousands of bot games with the invariants checked at every decision.

    python benchmarks/soak.py aliens      # 20,000 games; every legal pair meets at least twice
    python benchmarks/soak.py variants    # 10,000 games over random combinations of all options
    python benchmarks/soak.py default     # 5,000 games with the base game and Conflict alone

It exits with 1 on any error or stuck game, and prints the seed and settings that repeat it.
"""

import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import combinations

import click
from msgspec.structs import replace

from cosmic_tui.bots.arena.matches import play_game
from cosmic_tui.bots.levels import make_bot
from cosmic_tui.catalog.boxes import SETS, USUAL_SETS
from cosmic_tui.catalog.loading import built_in
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.public.settings import DRAFT, ONE_ALIEN, THREE_ALIENS, Settings

GAMES = {"aliens": 20_000, "variants": 10_000, "default": 5_000}
DEALING = (ONE_ALIEN, THREE_ALIENS, DRAFT)
HAZARDS = ("off", "on", "extreme")
# Random play finds the corners of the rules; sensible play finds the long games.
NORMAL_EVERY = 50
WHOLLY_RANDOM_EVERY = 4
# Random play can wander for ever on a board that is still to be won, as two thin partners do.
RANDOM_ENCOUNTERS = 120
fired = Counter()


def half(ability):
    return f"{ability.card} {ability.origin}"


@cache
def counting_rules():
    """The rules, with each ability counting the times that it really takes effect."""

    def counted(ability):
        name, act = half(ability), ability.act

        def counting(c, moment):
            fired[name] += 1
            return act(c, moment)

        return replace(ability, act=counting)

    rules = rulebook(built_in())
    rules.abilities = [counted(each) if each.origin != "mark" else each for each in rules.abilities]
    return rules


def may_meet(first, second):
    return second not in built_in()[first].not_with


def aliens_of(plan):
    aliens = built_in().of_kind("alien")
    return sorted(alien.id for alien in aliens if plan != "default" or alien.set in USUAL_SETS)


def settings_for(plan, seed, wanted=(), always=()):
    chance = random.Random(seed)
    players = 3 + seed % 6
    aliens = aliens_of(plan)
    chance.shuffle(aliens)
    aliens.sort(key=lambda alien: alien not in wanted)
    seated = []
    # One game in five deals each player a choice of two, as a real one does.
    for alien in aliens if seed % 5 or wanted else []:
        if len(seated) < players and all(may_meet(alien, each) for each in seated):
            seated.append(alien)
    settings = Settings(
        players=players,
        sets=USUAL_SETS if plan == "default" else SETS,
        aliens=tuple(seated),
        hazards=HAZARDS[seed // 6 % 3],
        classic_flares=chance.random() < 0.25,
    )
    if plan != "variants":
        return settings
    variants = [each for each in rulebook().variants if chance.random() < 0.5]
    # Of the ways of dealing a game has one, and they matter where aliens are not named.
    variants = [each for each in variants if each not in DEALING]
    variants += chance.choice([[], *([each] for each in DEALING)])
    if chance.random() < 0.2:
        variants.append(chance.choice(built_in().of_kind("line-up")).id)
    if not wanted:
        settings = replace(settings, aliens=settings.aliens[: chance.choice([0, 2, players])])
    variants = tuple(dict.fromkeys([*variants, *always]))
    return replace(settings, variants=variants, flares=chance.random() < 0.9)


class Wanderer:
    """Plays at random, and sensibly once the game has run long.

    One that is `headed` for the goal takes the default at most of the rules' own questions, so its
    games are of a real length. It still uses cards and answers their questions at random.
    """

    def __init__(self, seat, seed, headed):
        self.bot = make_bot("random", counting_rules(), seat, seed)
        self.sober = partial(make_bot, "normal", counting_rules(), seat, seed)
        self.headed, self.answers = headed, 0

    def answer(self, decision, sight):
        self.answers += 1
        if self.answers % 100 == 0 and sight.view.encounter.number > RANDOM_ENCOUNTERS:
            self.bot, self.headed = self.sober(), False
        if self.headed and self.answers % 5 and not (decision.window or decision.source):
            return decision.default
        return self.bot.answer(decision, sight)

    def haggle(self, *talks):
        return self.bot.haggle(*talks)


def play(job):
    plan, seed, *named = job
    settings = settings_for(plan, seed, *named)
    level = "random" if seed % NORMAL_EVERY else "normal"
    fired.clear()
    levels = [level] * settings.players
    headed = bool(seed // 18 % WHOLLY_RANDOM_EVERY)
    wanderers = [Wanderer(seat, seed, headed) for seat in range(settings.players)]
    bots = wanderers if level == "random" else None
    result = play_game(counting_rules(), settings, levels, seed, check=True, bots=bots)
    return result, dict(fired)


@click.command(help=__doc__)
@click.argument("plan", type=click.Choice(list(GAMES)))
@click.option("--games", type=int)
@click.option("--first-seed", default=0)
@click.option("--jobs", type=int, help="By default, every core.")
@click.option("--with", "named", default="", help="Aliens to seat first, with commas between.")
@click.option("--variant", "always", multiple=True, help="A variant that every game has.")
def main(plan, games, first_seed, jobs, named, always):
    wanted = named.split(",") if named else []
    seeds = range(first_seed, first_seed + (games or GAMES[plan]))
    errors, pairs, uses, totals = Counter(), Counter(), Counter(), Counter()
    with ProcessPoolExecutor(jobs) as pool:
        for result, counts in pool.map(
            play, [(plan, seed, wanted, always) for seed in seeds], chunksize=10
        ):
            uses.update(counts)
            totals.update(
                encounters=result.encounters, quakes=result.quakes, cpu_seconds=result.cpu_seconds
            )
            pairs.update(combinations(sorted(result.aliens), 2))
            if result.error:
                errors[result.error] += 1
                settings = settings_for(plan, result.seed, wanted, always)
                print(f"seed {result.seed}: {settings}", flush=True)
                if errors[result.error] == 1:
                    print(result.trace, flush=True)
    print(f"{len(seeds)} games, {errors.total()} errors or stuck games")
    print(", ".join(f"{count:,.0f} {name}" for name, count in totals.items()))
    aliens = aliens_of(plan)
    legal = [pair for pair in combinations(aliens, 2) if may_meet(*pair)]
    fewest = min(pairs[pair] for pair in legal)
    print(f"each of {len(legal)} legal pairs of aliens met in at least {fewest} games")
    effects = {
        half(each) for each in rulebook().abilities if each.origin in ("power", "wild", "super")
    }
    silent = sorted(effect for effect in effects if not uses[effect])
    print(f"{len(effects) - len(silent)} of {len(effects)} powers and flare effects fired")
    print(
        "rarest:",
        ", ".join(f"{name} {uses[name]}" for name in sorted(effects, key=uses.__getitem__)[:8]),
    )
    whole = plan == "aliens" and len(seeds) >= GAMES[plan]
    sys.exit(bool(errors) or (whole and fewest < 2))


if __name__ == "__main__":
    main()
