"""`cosmic simulate`: play games among bots and report who wins."""

import csv
import io
import json
import os
import secrets
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Event
from typing import TYPE_CHECKING, Any

import click
from msgspec.structs import asdict

from cosmic_tui.catalog.names import find_word
from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.cli.command import Helpful
from cosmic_tui.cli.game_options import GameOptions, game_options
from cosmic_tui.cli.options import Number, list_option

if TYPE_CHECKING:
    from rich.console import Console

    from cosmic_tui.bots.arena.matches import Series
    from cosmic_tui.bots.arena.tally import Group, Record, Tally

CHECK_FAILED = 1
MOST_GAMES = 10**9
MOST_JOBS = 256
BAR_CELLS = 24
DIGITS = 4


@click.command(
    "simulate", Helpful, examples=["simulate --games 200 --bots hard,normal,normal,normal,easy"]
)
@game_options
@click.option("--games", type=Number(1, MOST_GAMES), default=100, show_default=True, metavar="N")
@list_option("--bots", default=["normal"], show_default=True, metavar="LEVEL,...")
@click.option("--jobs", type=Number(1, MOST_JOBS), metavar="N")
@click.option("--check", is_flag=True)
@click.option("--json", "as_json", is_flag=True)
@click.option("--csv", "as_csv", is_flag=True)
def command(
    game: GameOptions,
    games: int,
    bots: list[str],
    jobs: int | None,
    check: bool,
    as_json: bool,
    as_csv: bool,
) -> None:
    from msgspec.structs import replace

    from cosmic_tui.bots import LEVELS
    from cosmic_tui.bots.arena.matches import Series
    from cosmic_tui.effects import rulebook
    from cosmic_tui.engine.book.eligibility import check_settings
    from cosmic_tui.engine.public.settings import FEWEST_PLAYERS, MOST_PLAYERS

    if as_json and as_csv:
        raise refusal("simulate.one-format")
    levels = tuple(find_word(name, LEVELS, "bot level") for name in bots or [""])
    settings = game.settings
    if "players" not in game.given and FEWEST_PLAYERS <= len(levels) <= MOST_PLAYERS:
        settings = replace(settings, players=max(len(levels), len(settings.aliens)))
    if len(levels) not in (1, settings.players):
        raise refusal("simulate.levels-and-seats", n=len(levels), players=settings.players)
    check_settings(rulebook(game.catalog), settings)
    series = Series(settings, levels * (settings.players // len(levels)), check, game.overlay)
    seed = secrets.randbelow(10**9) if game.seed is None else game.seed
    say = Wording(game.catalog, game.language)
    tally, broken = _run(series, range(seed, seed + games), min(jobs or _cores(), games), say)
    if as_json:
        click.echo(json.dumps(_as_data(tally, seed, games), ensure_ascii=False, indent=2))
    elif as_csv:
        click.echo(_as_csv(tally), nl=False)
    else:
        _print_report(tally, seed, say)
    if tally.games < games:
        click.echo(say("simulate.interrupted", n=tally.games, asked=games), err=True)
    for failure in tally.failures:
        click.echo(
            say("simulate.failure", seed=failure.seed, error=plain(failure.error or "")), err=True
        )
    if tally.errors:
        click.echo(say("simulate.repeat", n=tally.errors, seed=tally.failures[0].seed), err=True)
    if broken:
        click.echo(say("simulate.worker-lost", seed=seed + tally.games), err=True)
    if tally.errors or broken:
        sys.exit(CHECK_FAILED)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _noting_ctrl_c() -> Iterator[Event]:
    """So that a game is counted whole or not at all."""
    pressed = Event()
    handler = signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, handler)


def _run(series: "Series", seeds: range, jobs: int, say: Wording) -> "tuple[Tally, bool]":
    """The games played, and whether the rest were lost with a worker."""
    from concurrent.futures import BrokenExecutor

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    from cosmic_tui.bots.arena.matches import play_series
    from cosmic_tui.bots.arena.tally import Tally

    tally = Tally()
    progress = Progress(
        "{task.description}",
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
        disable=not sys.stderr.isatty(),
    )
    with (
        _noting_ctrl_c() as pressed,
        progress,
        closing(play_series(series, seeds, jobs)) as results,
    ):
        task = progress.add_task(say("simulate.playing"), total=len(seeds))
        try:
            for result in results:
                tally.add(result)
                progress.advance(task)
                if pressed.is_set():
                    break
        except BrokenExecutor:
            # On Windows, Ctrl+C also ends a worker that is still starting.
            return tally, not pressed.is_set()
    return tally, False


def _figures(record: "Record") -> dict[str, float]:
    low, high = record.interval
    figures = {"wins": float(record.wins), "rate": record.rate, "low": low, "high": high}
    return {"games": record.games} | {name: round(n, DIGITS) for name, n in figures.items()}


def _as_data(tally: "Tally", seed: int, asked: int) -> dict[str, Any]:
    groups = {group: dict(tally.ranked(group)) for group in tally.records}
    return {
        "seed": seed,
        "games": tally.games,
        "finished": tally.finished,
        "errors": tally.errors,
        "interrupted": tally.games < asked,
        "shared_wins": tally.shared_wins,
        "no_winner": tally.no_winner,
        "encounters": tally.encounters,
        "quakes": tally.quakes,
        "cpu_seconds": round(tally.cpu_seconds, DIGITS),
        "talk": asdict(tally.talk),
        **{
            f"wins_by_{group}": {name: float(record.wins) for name, record in records.items()}
            for group, records in groups.items()
        },
        "win_rates": {
            group: {name: _figures(record) for name, record in records.items()}
            for group, records in groups.items()
        },
        "failures": [
            {"seed": each.seed, "error": each.error, "trace": each.trace} for each in tally.failures
        ],
    }


def _as_csv(tally: "Tally") -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["group", "id", "games", "wins", "rate", "low", "high"])
    for group in tally.records:
        for name, record in tally.ranked(group):
            writer.writerow([group, name, *_figures(record).values()])
    return text.getvalue()


def _print_report(tally: "Tally", seed: int, say: Wording) -> None:
    from rich.console import Console

    console = Console(highlight=False, markup=False, emoji=False)
    for group in reversed(tally.records) if tally.finished else ():
        _print_group(console, tally, group, say)
    console.print(
        say(
            "simulate.summary",
            n=tally.finished,
            seed=seed,
            shared=tally.shared_wins,
            nobody=tally.no_winner,
        )
    )
    console.print(
        say(
            "simulate.work",
            n=tally.encounters,
            quakes=tally.quakes,
            seconds=f"{tally.cpu_seconds:.1f}",
        )
    )


def _print_group(console: "Console", tally: "Tally", group: "Group", say: Wording) -> None:
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    table.add_column(say(f"simulate.by-{group}"), min_width=14)
    for heading in ("games", "wins", "rate", "interval"):
        table.add_column(say(f"simulate.{heading}"), justify="right", no_wrap=True)
    table.add_column(style="cyan", no_wrap=True, overflow="crop")
    ranked = tally.ranked(group)
    best = max(record.rate for _, record in ranked) or 1.0
    block = "#" if console.options.ascii_only else "█"
    for name, record in ranked:
        low, high = record.interval
        table.add_row(
            say.card(name)
            if group == "alien"
            else say(f"term.{name}")
            if group == "seat"
            else name,
            str(record.games),
            f"{float(record.wins):.1f}",
            f"{record.rate:.1%}",
            f"{low * 100:.1f}-{high:.1%}",
            block * round(BAR_CELLS * record.rate / best),
        )
    console.print(table)
    console.print()
