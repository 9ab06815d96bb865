"""`cosmic simulate`: play games among bots and report who wins."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Event
from typing import TYPE_CHECKING

import click

from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.cli.command import Helpful
from cosmic_tui.cli.game_options import GameOptions, game_options
from cosmic_tui.cli.options import Number, bot_levels, bots_option
from cosmic_tui.cli.streams import print_json

if TYPE_CHECKING:
    from cosmic_tui.bots.arena.matches import Series
    from cosmic_tui.bots.arena.tally import Tally

CHECK_FAILED = 1
MOST_GAMES = 10**9
MOST_JOBS = 256


@click.command(
    "simulate", Helpful, examples=["simulate --games 200 --bots hard,normal,normal,normal,easy"]
)
@game_options
@click.option("--games", type=Number(1, MOST_GAMES), default=100, show_default=True, metavar="N")
@bots_option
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

    from cosmic_tui.bots.arena.matches import Series
    from cosmic_tui.cli import tallies
    from cosmic_tui.effects import rulebook
    from cosmic_tui.engine.book.eligibility import check_settings
    from cosmic_tui.engine.public.settings import FEWEST_PLAYERS, MOST_PLAYERS

    if as_json and as_csv:
        raise refusal("simulate.one-format")
    levels = bot_levels(bots)
    settings = game.settings
    if "players" not in game.given and FEWEST_PLAYERS <= len(levels) <= MOST_PLAYERS:
        settings = replace(settings, players=max(len(levels), len(settings.aliens)))
    if len(levels) not in (1, settings.players):
        raise refusal("simulate.levels-and-seats", n=len(levels), players=settings.players)
    check_settings(rulebook(game.catalog), settings)
    series = Series(settings, levels * (settings.players // len(levels)), check, game.overlay)
    seed = game.seed_to_print()
    say = Wording(game.catalog, game.language)
    tally, broken = _run(series, range(seed, seed + games), min(jobs or _cores(), games), say)
    if as_json:
        print_json(tallies.as_data(tally, seed, games))
    elif as_csv:
        click.echo(tallies.as_csv(tally), nl=False)
    else:
        tallies.print_report(tally, seed, say)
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
