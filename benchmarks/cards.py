"""Times the reference: `cosmic cards QUERY` from start to exit, and one search in the browser.

Run it with `python benchmarks/cards.py`. It exits with 1 if a printed query misses its budget.
"""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.search import Index

QUERIES = ("virus", "compensaton", "ういるす", "はざーど警告", "zzzzzz")
RUNS = 9
BUDGET_SECONDS = 0.4


def median_seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def main() -> int:
    index = Index(built_in())
    slowest = 0.0
    print(f"{len(index.cards)} entries; medians of {RUNS} runs")
    for query in QUERIES:
        command = [sys.executable, "-m", "cosmic_tui", "cards", query]
        printed = median_seconds(partial(subprocess.run, command, check=True, capture_output=True))
        typed = median_seconds(partial(index.search, query))
        slowest = max(slowest, printed)
        print(f"command {printed:.3f} s   search {typed * 1000:4.1f} ms   {query}")
    return int(slowest > BUDGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
