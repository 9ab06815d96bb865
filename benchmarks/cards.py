"""Times the reference: `cosmic cards QUERY` from start to exit, and one search in the browser.

Run it with `python benchmarks/cards.py`. It exits with 1 if a printed query takes 15% longer
than it did in the released version.
"""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import released

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.search import Index

QUERIES = ("virus", "compensaton", "ういるす", "はざーど警告", "zzzzzz")
RUNS = 9


def median_seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def cpu_seconds(source: Path, query: str) -> float:
    command = [sys.executable, "-m", "cosmic_tui", "cards", query]
    child = subprocess.Popen(
        command, cwd=source, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    usage = os.wait4(child.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime


def main() -> int:
    index = Index(built_in())
    worst = 0.0
    print(f"{len(index.cards)} entries; medians of {RUNS} runs, in CPU time")
    with released.exported() as then:
        for query in QUERIES:
            runs = [
                (cpu_seconds(released.CHECKOUT, query), cpu_seconds(then, query))
                for _ in range(RUNS)
            ]
            printed = statistics.median(now for now, _ in runs)
            ratio = statistics.median(now / before for now, before in runs)
            typed = median_seconds(partial(index.search, query))
            worst = max(worst, ratio)
            print(
                f"command {printed:.3f} s, {ratio:.2f}x   search {typed * 1000:4.1f} ms   {query}"
            )
    return int(worst > released.LEEWAY)


if __name__ == "__main__":
    sys.exit(main())
