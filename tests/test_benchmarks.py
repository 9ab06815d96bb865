import subprocess
import sys
from pathlib import Path

BENCHMARKS = Path(__file__).parents[1] / "benchmarks"


def test_every_benchmark_can_be_imported():
    names = ", ".join(path.stem for path in BENCHMARKS.glob("*.py"))
    run = subprocess.run(
        [sys.executable, "-c", f"import {names}"], cwd=BENCHMARKS, capture_output=True, check=False
    )
    assert run.returncode == 0, run.stderr.decode()
