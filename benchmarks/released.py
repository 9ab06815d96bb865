"""The released version beside today's, so that a speed can be judged as a ratio in one run."""

import compileall
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

RELEASED = "f5e21f5"
LEEWAY = 1.15  # times as long
CHECKOUT = Path(__file__).resolve().parents[1]


@contextmanager
def exported(commit: str = RELEASED) -> Iterator[Path]:
    """A temporary copy of the source. Run Python there to import it."""
    archive = subprocess.check_output(["git", "archive", commit], cwd=CHECKOUT)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(archive)) as tar:
            tar.extractall(folder, filter="data")
        for source in (CHECKOUT, Path(folder)):
            compileall.compile_dir(source / "cosmic_tui", quiet=1)  # as installing does
        yield Path(folder)


def cosmic(source: Path, *arguments: str) -> str:
    """What the command prints, run from that copy of the source."""
    command = [sys.executable, "-m", "cosmic_tui", *arguments]
    return subprocess.check_output(command, cwd=source, text=True)
