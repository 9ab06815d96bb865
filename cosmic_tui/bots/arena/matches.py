"""Whole games among bots, one or many."""

import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import combinations, islice
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from cosmic_tui.bots.dice import Dice
from cosmic_tui.bots.levels import make_bot
from cosmic_tui.bots.playing import play_on, play_out
from cosmic_tui.bots.protocol import Bot
from cosmic_tui.catalog.loading import Overlay, load
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.book.eligibility import allowed_aliens
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.phases.setup import empty_board
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase, Seat
from cosmic_tui.talk.ledger import Ledger

QUEUED_A_JOB = 16
MOST_JOBS_ON_WINDOWS = 61  # it cannot wait for more processes at once


class TalkCount(Struct, frozen=True):
    said: int = 0
    promises_kept: int = 0
    promises_broken: int = 0

    @classmethod
    def of(cls, ledger: Ledger) -> "TalkCount":
        kept = sum(verdict.kept for verdict in ledger.verdicts)
        return cls(len(ledger.remarks), kept, len(ledger.verdicts) - kept)

    def plus(self, other: "TalkCount") -> "TalkCount":
        return TalkCount(*map(sum, zip(astuple(self), astuple(other), strict=True)))


class Result(Struct, frozen=True):
    seed: int
    levels: list[str]  # by seat
    aliens: list[str]  # by seat, as the game began; then any second powers
    winners: list[Seat]
    encounters: int
    quakes: int
    cpu_seconds: float
    error: str | None = None  # why it did not finish, in one line
    trace: str | None = None
    talk: TalkCount = TalkCount()


class Series(Struct, frozen=True):
    """Games that differ in their seed alone. A seed also fixes how far the levels are rotated."""

    settings: Settings
    levels: tuple[str, ...]  # one a seat
    check: bool = False
    overlay: Overlay | None = None

    def seated(self, seed: int) -> list[str]:
        return [self.levels[(seat - seed) % len(self.levels)] for seat in range(len(self.levels))]


def with_aliens_dealt(rules: Rulebook, settings: Settings, seed: int) -> Settings:
    """At random, so that no bot gains by choosing well."""
    pool, dice = allowed_aliens(rules, settings), Dice(seed)
    while True:
        aliens = [dice.choice(pool) for _ in range(settings.players)]
        if not any(a.id in (b.id, *b.not_with) for a, b in combinations(aliens, 2)):
            return replace(settings, aliens=tuple(alien.id for alien in aliens))


def play_game(
    rules: Rulebook,
    settings: Settings,
    levels: Sequence[str],
    seed: int,
    *,
    check: bool = False,
    bots: Sequence[Bot] | None = None,
) -> Result:
    """A game that raises or sticks is a result too. `bots` stand in for those of the levels."""
    started = time.process_time()
    bots = bots or [make_bot(level, rules, seat, seed) for seat, level in enumerate(levels)]
    game = Game(rules, empty_board(settings, seed))
    state = game.state
    aliens: list[str] = []
    error = trace = None
    talk = TalkCount()
    try:
        while state.phase is Phase.SETUP:
            play_on(game, bots)
        aliens = [power.alien for power in state.powers[: settings.players * settings.powers]]
        talk = TalkCount.of(play_out(game, bots, check))
    except Exception as fault:
        frame = traceback.extract_tb(fault.__traceback__)[-1]
        error = f"{type(fault).__name__}: {fault} ({Path(frame.filename).name}:{frame.lineno})"
        trace = traceback.format_exc()
    seconds = time.process_time() - started
    winners = [] if error else game.winners
    counts = state.encounters, state.quakes
    return Result(seed, list(levels), aliens, winners, *counts, seconds, error, trace, talk)


def play_series(series: Series, seeds: range, jobs: int = 1) -> Generator[Result, None, None]:
    """In the order of the seeds, however many processes share the work."""
    if jobs == 1:
        rules = _rules(series.overlay)
        yield from (_play(rules, series, seed) for seed in seeds)
        return
    if sys.platform == "win32":
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS)
    packed = msgspec.msgpack.encode(series)
    waiting = iter(seeds)
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        # Workers inherit this, so that Ctrl+C reaches this process alone.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        first = islice(waiting, jobs * QUEUED_A_JOB)
        running = deque(pool.submit(_work, packed, seed) for seed in first)
        signal.signal(signal.SIGINT, handler)
        while running:
            yield running.popleft().result()
            running.extend(pool.submit(_work, packed, seed) for seed in islice(waiting, 1))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _rules(overlay: Overlay | None) -> Rulebook:
    return rulebook(load(overlay) if overlay else None)


def _play(rules: Rulebook, series: Series, seed: int) -> Result:
    return play_game(rules, series.settings, series.seated(seed), seed, check=series.check)


@cache
def _unpacked(packed: bytes) -> tuple[Rulebook, Series]:
    series = msgspec.msgpack.decode(packed, type=Series)
    return _rules(series.overlay), series


def _work(packed: bytes, seed: int) -> Result:
    return _play(*_unpacked(packed), seed)


def _start_worker() -> None:
    """It ends with its parent, and not on Ctrl+C, which Windows sends it whatever it inherited."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
