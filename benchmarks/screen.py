"""Times the game screen in a real pseudo-terminal (Linux): `screen.py [120x40 [GAMES]]`.

One person plays ten games against bots, and the screen is told that they are one long game. At
each question an arrow is timed, then Enter. A time runs from writing the key to the last byte of
what is painted for it. Enter is timed twice: to its first paint, which shows the answer taken, and
to the next question, with the engine and the bots. On a busy machine, trust the processor time
that is given beside it. It exits with 1 if that first paint misses its goal.
"""

import asyncio
import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path
from statistics import median, quantiles

Times = list[tuple[float, float]]  # seconds on the clock, and of the processor

GAMES = 10
GOAL = 0.05  # seconds to answer Enter on screen, at the 95th percentile
QUIET = 0.05  # seconds without a byte end a paint
THINKING = 0.4  # likewise, where the bots may think between two paints
PATIENCE = 1.0  # a key may paint nothing
IDLE = 5.0
RIGHT, LEFT, ENTER = b"\x1b[C", b"\x1b[D", b"\r"


async def play() -> None:
    from msgspec.structs import replace

    from cosmic_tui.effects import rulebook
    from cosmic_tui.engine.public.settings import Settings
    from cosmic_tui.table.protocol import Frame, Update
    from cosmic_tui.table.setup import HouseRules, Setup, Sitter
    from cosmic_tui.table.table import Table
    from cosmic_tui.ui.app import CosmicApp
    from cosmic_tui.ui.game import GameScreen

    class Endless(GameScreen):
        lines = 0

        def take(self, update: Update) -> None:
            if isinstance(update, Frame):
                update = replace(update, log_from=self.lines)
                self.lines += len(update.events)
            super().take(update)

    setup = Setup(Settings(), (Sitter(), *[Sitter(bot="normal")] * 4), HouseRules(pace="instant"))
    async with Table.new(rulebook(), setup, seed=1) as table:

        class Bench(CosmicApp):
            async def on_mount(self) -> None:
                await self.push_screen(Endless(table.connect([0]), table.catalog))

        await Bench().run_async()


class Terminal:
    def __init__(self, columns: int, rows: int) -> None:
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        self.child = subprocess.Popen(
            [sys.executable, __file__, "play"],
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
        return bursts

    def press(self, key: bytes, quiet: float = QUIET) -> Times:
        """The time to each burst."""
        self.read(QUIET)
        start, used = time.perf_counter(), self.cpu_seconds()
        os.write(self.master, key)
        return [(clock - start, cpu - used) for clock, cpu in self.read(PATIENCE, quiet)]

    def cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self.child.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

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
        while b"Game over" not in terminal.painted:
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


def main() -> None:
    if sys.argv[1:] == ["play"]:
        asyncio.run(play())
        return
    terminal = Terminal(*map(int, (sys.argv[1:] or ["120x40"])[0].split("x")))
    try:
        sys.exit(not measure(terminal, int(sys.argv[2]) if sys.argv[2:] else GAMES))
    finally:
        terminal.child.kill()


if __name__ == "__main__":
    main()
