"""Times `cosmic` from its start to its first frame, against an empty Textual app.

Run it with `python benchmarks/startup.py` on Linux. Both run on a pseudo-terminal, turn about.
It exits with 1 if the title takes more than 1.5 times as long, or 15% longer than it did in the
released version.
"""

import os
import select
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import released

RUNS = 15
BUDGET = 1.5
IDLE_SECONDS = 3
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("Settings")

Empty().run()
"""
EMPTY = [sys.executable, "-c", EMPTY_APP]
COSMIC = [sys.executable, "-m", "cosmic_tui"]


@contextmanager
def running(command: list[str], source: Path = released.CHECKOUT) -> Iterator[tuple[int, int]]:
    """Its terminal and its process id."""
    terminal, child = os.openpty()
    termios.tcsetwinsize(child, (40, 120))
    with tempfile.TemporaryDirectory() as home:
        own = {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
        environment = os.environ | own | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        process = subprocess.Popen(
            command, stdin=child, stdout=child, stderr=child, env=environment, cwd=source
        )
        os.close(child)
        try:
            yield terminal, process.pid
        finally:
            process.kill()
            process.wait()
            os.close(terminal)


def seconds_until(terminal: int, words: str) -> float:
    start, seen = time.perf_counter(), b""
    while words.encode() not in seen:
        seen += os.read(terminal, 65536)
    return time.perf_counter() - start


def drain(terminal: int, quiet_seconds: float) -> None:
    while select.select([terminal], [], [], quiet_seconds)[0]:
        os.read(terminal, 65536)


def first_frame(command: list[str], source: Path = released.CHECKOUT) -> tuple[float, float]:
    """By the clock, and in CPU time, which a busy machine disturbs less."""
    with running(command, source) as (terminal, pid):
        return seconds_until(terminal, "Settings"), cpu_seconds(pid)


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def into_a_game() -> None:
    with running(COSMIC) as (terminal, pid):
        seconds_until(terminal, "Settings")
        for screen, words in (("title", "Start the game"), ("setup", "Choose your alien")):
            drain(terminal, IDLE_SECONDS)
            before = cpu_seconds(pid)
            drain(terminal, IDLE_SECONDS)
            idle = (cpu_seconds(pid) - before) / IDLE_SECONDS
            os.write(terminal, b"\r")
            onward = seconds_until(terminal, words)
            print(f"{screen}: idle at {idle:.1%} of a core; Enter to next screen {onward:.2f} s")


def main() -> int:
    with released.exported() as then:
        runs = [
            (*first_frame(EMPTY), *first_frame(COSMIC), first_frame(COSMIC, then)[1])
            for _ in range(RUNS)
        ]
    empty, empty_cpu, title, title_cpu, then_cpu = map(statistics.median, zip(*runs, strict=True))
    print(f"medians of {RUNS}: empty app {empty:.2f} s, title {title:.2f} s: {title / empty:.2f}x")
    print(f"in CPU time: {empty_cpu:.2f} s and {title_cpu:.2f} s: {title_cpu / empty_cpu:.2f}x")
    print(f"against the title of {released.RELEASED}, in CPU time: {title_cpu / then_cpu:.2f}x")
    into_a_game()
    return int(title > BUDGET * empty or title_cpu > released.LEEWAY * then_cpu)


if __name__ == "__main__":
    sys.exit(main())
