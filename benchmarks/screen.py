"""Times the game screen in a real pseudo-terminal (Linux): `screen.py [120x40 [GAMES]]`.

One person plays ten games against bots, and the screen is told that they are one long game. At
each question an arrow is timed, then Enter. A time runs from writing the key to the last byte of
what is painted for it. Enter is timed twice: to its first paint, which shows the answer taken, and
to the next question, with the engine and the bots. On a busy machine, trust the processor time
that is given beside it. Last, arrows are timed while a table of `hard` bots thinks in the same
process. It exits with 1 if Enter's first paint or those arrows miss their goal.
"""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
import time
from contextlib import closing
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from typing import NoReturn

Times = list[tuple[float, float]]  # seconds on the clock, and of the processor

GAMES = 10
GOAL = 0.05  # seconds to answer a key on screen, at the 95th percentile
ARROWS_BESIDE_BOTS = 100
QUIET = 0.05  # seconds without a byte end a paint
THINKING = 0.4  # likewise, where the bots may think between two paints
PATIENCE = 1.0  # a key may paint nothing
IDLE = 5.0
LONGEST_PAINT = 30.0  # seconds
ASTRAY = 20.0  # seconds at one question
MOST_ANSWERS = 300  # in one game
RIGHT, LEFT, ENTER = b"\x1b[C", b"\x1b[D", b"\r"


def play(*, beside_bots: bool) -> None:
    from msgspec.structs import replace
    from textual.timer import Timer

    from cosmic_tui.cli.terminal import run_app, starting_quickly
    from cosmic_tui.effects import rulebook
    from cosmic_tui.engine.public.settings import Settings
    from cosmic_tui.table.protocol import Ask, Frame, Over, Pick, Update
    from cosmic_tui.table.setup import HouseRules, Setup, Sitter
    from cosmic_tui.table.table import Table
    from cosmic_tui.ui.app import CosmicApp
    from cosmic_tui.ui.game import GameScreen

    class Endless(GameScreen):
        lines = 0
        rescue: Timer | None = None

        def take(self, update: Update) -> None:
            if isinstance(update, Frame):
                update = replace(update, log_from=self.lines)
                self.lines += len(update.events)
                self.stand_by(update)
            super().take(update)

        def stand_by(self, frame: Frame) -> None:
            """A question that comes between two arrows can leave Enter ticking a box for ever."""
            if self.rescue:
                self.rescue.stop()
            if isinstance(frame.prompt, Ask) and not beside_bots:
                usual = Pick(frame.prompt.decision.id, frame.prompt.cursor)
                self.rescue = self.set_timer(ASTRAY, lambda: self.send(usual))

    def table_of(first: Sitter, others: str, seed: int) -> Table:
        sitters = (first, *[Sitter(bot=others)] * 4)
        return Table.new(rulebook(), Setup(Settings(), sitters, HouseRules(pace="instant")), seed)

    async def think() -> None:
        """At the person's own table, no arrow would paint anything while a bot thinks."""
        for seed in count():
            async with table_of(Sitter(bot="hard"), "hard", seed) as table:
                link = table.connect()
                while not isinstance(getattr(await link.receive(), "prompt", None), Over):
                    continue

    class Bench(CosmicApp):
        async def on_mount(self) -> None:
            table = table_of(Sitter(), "normal", seed=1)
            table.start()
            await self.push_screen(Endless(table.connect([0]), table.catalog))
            if beside_bots:
                self.run_worker(think())

    with starting_quickly():
        run_app(Bench())


class Terminal:
    def __init__(self, columns: int, rows: int, mode: str) -> None:
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        self.child = subprocess.Popen(
            [sys.executable, __file__, mode],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env={"TERM": "xterm-256color", "LANG": "C.UTF-8", "TEXTUAL_DISABLE_KITTY_KEY": "1"},
            start_new_session=True,
            # As its controlling terminal, this hangs the child up should the benchmark be killed.
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(slave)
        self.painted = b""

    def read(self, patience: float, quiet: float = QUIET) -> Times:
        """Both clocks, at each burst of bytes."""
        bursts: Times = []
        while select.select([self.master], [], [], quiet if bursts else patience)[0]:
            self.painted += os.read(self.master, 1 << 16)
            bursts.append((time.perf_counter(), self.cpu_seconds()))
            if bursts[-1][0] - bursts[0][0] > LONGEST_PAINT:
                self.give_up("The screen never stops painting")
        return bursts

    def give_up(self, why: str) -> NoReturn:
        last = re.sub(rb"\x1b\[[ -?]*[@-~]", b"", self.painted[-20_000:])
        sys.exit(f"{why}. It last painted:\n{last.decode(errors='replace')}")

    def press(self, key: bytes, quiet: float = QUIET) -> Times:
        """The time to each burst."""
        self.read(QUIET)
        start, used = time.perf_counter(), self.cpu_seconds()
        os.write(self.master, key)
        return [(clock - start, cpu - used) for clock, cpu in self.read(PATIENCE, quiet)]

    def cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self.child.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def close(self) -> None:
        self.child.kill()
        self.child.wait()
        os.close(self.master)

    def megabytes(self) -> float:
        pages = int(Path(f"/proc/{self.child.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def spread(times: Times) -> str:
    clock, processor = ([1000 * each for each in kind] for kind in zip(*times, strict=True))
    high, busy = (quantiles(kind, n=20)[-1] for kind in (clock, processor))
    return (
        f"p50 {median(clock):3.0f} p95 {high:3.0f} ms (processor p95 {busy:3.0f}, n={len(times)})"
    )


def measure(terminal: Terminal, games: int) -> bool:
    terminal.read(30, quiet=3)
    arrows: Times = []
    taken: Times = []
    for game in range(1, games + 1):
        moves, answers, terminal.painted = [], [], b""
        tries = count(1)
        while b"Game over" not in terminal.painted:
            if next(tries) > MOST_ANSWERS:
                terminal.give_up("The game does not end")
            moves += terminal.press(RIGHT)[-1:] + terminal.press(LEFT)[-1:]
            paints = terminal.press(ENTER, THINKING)
            taken += paints[:1]
            answers += paints[-1:]
        arrows += moves
        memory = terminal.megabytes()
        print(f"game {game:2}  arrow {spread(moves)}  Enter {spread(answers)}  {memory:.0f} MB")
        terminal.press(b"r")
        terminal.read(1, quiet=0.5)
    print(f"all arrows  {spread(arrows)}")
    print(f"all Enters, to the first paint  {spread(taken)}")
    before = terminal.cpu_seconds()
    time.sleep(IDLE)
    print(f"idle  {100 * (terminal.cpu_seconds() - before) / IDLE:.1f}% of a core")
    return quantiles([clock for clock, _ in taken], n=20)[-1] <= GOAL


def measure_beside_bots(terminal: Terminal) -> bool:
    terminal.read(30, quiet=3)
    start, before = time.perf_counter(), terminal.cpu_seconds()
    keys = [RIGHT, LEFT] * (ARROWS_BESIDE_BOTS // 2)
    arrows = [paint for key in keys for paint in terminal.press(key)[-1:]]
    busy = (terminal.cpu_seconds() - before) / (time.perf_counter() - start)
    print(f"arrows while hard bots think, at {busy:.0%} of a core  {spread(arrows)}")
    return quantiles([clock for clock, _ in arrows], n=20)[-1] <= GOAL


def main() -> None:
    if sys.argv[1:] in (["play"], ["think"]):
        play(beside_bots=sys.argv[1] == "think")
        return
    columns, rows = map(int, (sys.argv[1:] or ["120x40"])[0].split("x"))
    with closing(Terminal(columns, rows, "play")) as terminal:
        met = measure(terminal, int(sys.argv[2]) if sys.argv[2:] else GAMES)
    with closing(Terminal(columns, rows, "think")) as terminal:
        met &= measure_beside_bots(terminal)
    sys.exit(not met)


if __name__ == "__main__":
    main()
