"""Thousands of bot games with the invariants checked at every decision.

    python benchmarks/soak.py aliens      # until every legal pair has met twice: about 2,200 games
    python benchmarks/soak.py variants    # 400 games over random combinations of all options
    python benchmarks/soak.py default     # 5,000 games with the base game and Conflict alone

`--games` makes a run longer or shorter. It exits with 1 on any error or stuck game, and prints its
seed and settings. The same command with `--first-seed SEED --games 1` repeats it.
"""

import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import combinations, count, islice, permutations, repeat

import click
from msgspec.structs import replace

from cosmic_tui.bots.arena.matches import play_game
from cosmic_tui.bots.levels import make_bot
from cosmic_tui.catalog.boxes import SETS, USUAL_SETS
from cosmic_tui.catalog.loading import built_in
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.public.settings import DRAFT, ONE_ALIEN, THREE_ALIENS, Settings

GAMES = {"aliens": None, "variants": 400, "default": 5_000}  # None: one round of `tables`
MEETINGS = 2  # of each legal pair, in a round
DEALING = (ONE_ALIEN, THREE_ALIENS, DRAFT)
HAZARDS = ("off", "on", "extreme")
# Random play finds the corners of the rules; sensible play finds the long games.
NORMAL_EVERY = 49  # shares no factor with the other cycles, so it meets every table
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


def players_at(seed):
    return 3 + seed % 6


def one_round(first_seed):
    """The aliens of each game from that seed on, until all legal pairs have had their meetings.

    Each seat goes to the alien that owes those already seated the most meetings, and among equals
    to the one that owes the most in all.
    """
    chance, aliens = random.Random(first_seed), aliens_of("aliens")
    owed = {a: {b: MEETINGS for b in aliens if a != b and may_meet(a, b)} for a in aliens}
    debt = {alien: sum(owed[alien].values()) for alien in aliens}
    for seed in count(first_seed):
        if not any(debt.values()):
            return
        gains, seated = dict.fromkeys(chance.sample(aliens, len(aliens)), 0), []
        for _ in range(players_at(seed)):
            seated.append(new := max(gains, key=lambda alien: (gains[alien], debt[alien])))
            gains = {a: gain + bool(owed[new][a]) for a, gain in gains.items() if a in owed[new]}
        for first, second in permutations(seated, 2):
            if owed[first][second]:
                owed[first][second] -= 1
                debt[first] -= 1
        yield seated


def tables():
    """The aliens for seeds 0, 1, 2 and so on: round after round, each unlike the last."""
    seed = 0
    while True:
        for seated in one_round(seed):
            seed += 1
            yield seated


def settings_for(plan, seed, wanted=(), always=()):
    """The `wanted` aliens are seated first, and the rest at random."""
    chance = random.Random(seed)
    players = players_at(seed)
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


def play(seed, settings):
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
    if strangers := set(wanted).difference(aliens_of(plan)):
        raise click.BadParameter(f"this plan has no alien {min(strangers)}", param_hint="--with")
    covers = plan == "aliens" and not (games or first_seed or wanted)
    seeds = range(first_seed, first_seed + (games or GAMES[plan] or len(list(one_round(0)))))
    by_design = plan == "aliens" and not wanted
    seatings = islice(tables(), first_seed, None) if by_design else repeat(wanted)
    settings = {
        seed: settings_for(plan, seed, aliens, always)
        for seed, aliens in zip(seeds, seatings, strict=False)
    }
    errors, pairs, uses, totals = Counter(), Counter(), Counter(), Counter()
    with ProcessPoolExecutor(jobs) as pool:
        for result, counts in pool.map(play, seeds, settings.values(), chunksize=10):
            uses.update(counts)
            totals.update(
                encounters=result.encounters, quakes=result.quakes, cpu_seconds=result.cpu_seconds
            )
            pairs.update(combinations(sorted(result.aliens), 2))
            if result.error:
                errors[result.error] += 1
                print(f"seed {result.seed}: {settings[result.seed]}", flush=True)
                if errors[result.error] == 1:
                    print(result.trace, flush=True)
    print(f"{len(seeds)} games, {errors.total()} errors or stuck games")
    print(", ".join(f"{total:,.0f} {name}" for name, total in totals.items()))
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
    sys.exit(bool(errors) or (covers and fewest < MEETINGS))


if __name__ == "__main__":
    main()
