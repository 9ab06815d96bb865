"""What interrupts cost a player, beside the release: `benchmarks/interrupts.py [SHARED LONE]`.

Games with the default settings, played through the table by pressing Enter. SHARED and LONE
say how many, at one keyboard and alone. It exits with 1 if a goal is missed.
"""

import asyncio
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import mean, median, quantiles

import pressing
from pressing import ME, Encounter
from released import CHECKOUT, exported

from cosmic_tui.api import Decision, Game, Sight, View
from cosmic_tui.bots.model.evaluation import Evaluation
from cosmic_tui.bots.model.weights import RULES_OF_THUMB
from cosmic_tui.bots.normal import NormalBot
from cosmic_tui.bots.temperament import Temperament
from cosmic_tui.engine.public.decisions import PASS
from cosmic_tui.engine.public.terms import SIDES, Phase
from cosmic_tui.table.table import Table

SHARED_GAMES = 20
LONE_GAMES = 45  # a zap is not always in hand
WORLDS = range(100, 108)  # deals of the unseen cards, other than those that the table tries


def played(source: Path, players: int, people: int, games: int, chores: int = 0) -> list[Encounter]:
    command = [sys.executable, pressing.__file__, *map(str, (players, people, games, chores))]
    lines = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(source)})
    return [Encounter(**json.loads(line)) for line in lines.splitlines()]


def p95(counts: list[int]) -> float:
    return quantiles(counts, n=20, method="inclusive")[-1]


def report(what: str, counts: list[int]) -> None:
    print(
        f"  {what:<48} n={len(counts):<5} mean {mean(counts):5.2f}  median {median(counts):.0f}"
        f"  p95 {p95(counts):.0f}  max {max(counts)}"
    )


def goal(what: str, *, met: bool) -> bool:
    print(f"  {what}: {'met' if met else 'MISSED'}")
    return met


def at_one_keyboard(release: Path, players: int, games: int) -> bool:
    then, now = (played(source, players, 3, games) for source in (release, CHECKOUT))
    eased = played(CHECKOUT, players, 3, games, chores=1)
    print(f"Three people at one keyboard and {players - 3} bots, in an encounter")
    for name, encounters in (("release", then), ("today", now)):
        report(f"{name}: go-on keys", [each.go_ons for each in encounters])
        report(f"{name}: hand-overs", [each.curtains for each in encounters])
        report(f"{name}: all keys", [each.keys for each in encounters])
    report("today, chores left to the game: all keys", [each.keys for each in eased])
    go_ons = [each.go_ons for each in now]
    before = mean(each.keys for each in then)
    by_hand, fall = (1 - mean(each.keys for each in run) / before for run in (now, eased))
    print(f"  all keys fall by {by_hand:.1%} with chores done by hand")
    few = goal("go-on keys, median 3 and p95 6", met=median(go_ons) <= 3 and p95(go_ons) <= 6)
    return goal(f"and by {fall:.1%} without them, a sixth or more", met=fall >= 1 / 6) and few


class ZapAudit:
    """Plays out each zap that goes by unasked. Unlike the table, it has bots answer afterwards."""

    def __init__(self) -> None:
        self.verdicts: Counter[str] = Counter()

    def watch(self, table: Table) -> Table:
        flow, seen = table._flow, set()
        pass_by = flow.interrupts.pass_by

        def audited(window: Decision) -> None:
            if pressing.offers_a_zap(window) and window.id not in seen:
                seen.add(window.id)
                self.verdicts[self.verdict(flow.match.game, window)] += 1
            pass_by(window)

        flow.interrupts.pass_by = audited  # type: ignore[method-assign]
        return table

    def verdict(self, game: Game, window: Decision) -> str:
        if window.prompt.values["who"] == ME:
            return "on my own use"
        passed = [ending(game, window, PASS, world) for world in WORLDS]
        verdict, now = "nothing grave hung on it", game.view(ME)
        for zap in (each for each in window.options if (each.card or "").endswith("-zap")):
            zapped = [ending(game, window, zap.id, world) for world in WORLDS]
            changes = [
                (then > first) - (then < first)
                for before, after in zip(passed, zapped, strict=True)
                for first, then in [(standing(now, before), standing(now, after))]
                if gravities(before) != gravities(after)
            ]
            if len(changes) * 2 > len(WORLDS):
                if sum(changes) >= 0:
                    print(f"  lost: {zap.card} on {window.prompt.values}; for me {changes}")
                    return "lost"
                verdict = "the use helped me"
        return verdict


def ending(real: Game, window: Decision, pick: str, world: int) -> View:
    game = real.imagine(ME, world)
    game.halt_at = Phase.WRAP_UP
    game.answer(window.answer(pick))
    bot = NormalBot(
        Evaluation(RULES_OF_THUMB, game.rules.cards), Temperament("steady"), world, rehearses=False
    )
    while game.decisions:
        asked = game.decisions[0]
        usual = asked.kind == "deal" or asked.seat == ME
        picks = asked.default if usual else bot.answer(asked, Sight(game, asked.seat))
        game.answer(asked.answer(*picks))
    return game.view(ME)


def gravities(view: View) -> object:
    """Everyone's foreign colonies, my home colonies, the planets and the outcome."""
    planets = [(planet.id, planet.system) for planet in view.planets]
    scores = [player.score for player in view.players]
    outcome = view.encounter and view.encounter.outcome
    return scores, view.players[ME].home_colonies, planets, outcome


def standing(now: View, view: View) -> tuple[int, ...]:
    """My side is taken from `now` too, since at the end my ships have left it."""
    me, outcome = view.players[ME], view.encounter and view.encounter.outcome
    mine = {
        name
        for name in SIDES
        for side in [each.side(name) for each in (now.encounter, view.encounter) if each]
        if ME in (side.leader, *side.ships)
    }
    result = 1 if outcome in mine else -1 if mine and outcome in (*SIDES, "both-lose") else 0
    return me.score, me.home_colonies, result


async def alone(release: Path, games: int) -> bool:
    print("Alone with four bots")
    then, audit = played(release, 5, 1, games), ZapAudit()
    tables = (audit.watch(pressing.new_table(5, 1, seed)) for seed in range(games))
    now = [encounter for table in tables for encounter in await pressing.play(table)]
    attacks = [each for each in now if each.role == "offense"]
    watched = [each for each in now if each.role == "bystander"]
    report("questions in my ordinary attack", [each.keys for each in attacks if each.ordinary])
    report("questions in any attack of mine", [each.keys for each in attacks])
    report("questions in an encounter of others", [each.keys for each in watched])
    rates = []
    for name, encounters in (("release", then), ("today", now)):
        zaps, chances = sum(e.zaps for e in encounters), sum(e.chances for e in encounters)
        print(f"  {name}: {chances} stops in {len(encounters)} encounters, {zaps} of them for zaps")
        rates.append(zaps / len(encounters))
    print("  zaps that went by unasked:", dict(audit.verdicts.most_common()))
    fall = 1 - rates[1] / rates[0]
    halved = goal(f"stops for zaps fall by {fall:.1%}, a half or more", met=fall >= 1 / 2)
    return goal("none lost that was grave", met=not audit.verdicts["lost"]) and halved


def main(shared: int = SHARED_GAMES, lone: int = LONE_GAMES) -> int:
    with exported() as release:
        goals = [at_one_keyboard(release, players, shared) for players in (3, 5)]
        goals.append(asyncio.run(alone(release, lone)))
    return int(not all(goals))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
