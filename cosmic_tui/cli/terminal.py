"""Running a full-screen app: only on a terminal, and ending in good order on a signal."""

import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from cosmic_tui.catalog.input.refusals import refusal

if TYPE_CHECKING:
    from cosmic_tui.ui.app import CosmicApp

KILLED_BY = 128  # and the signal's number, as a shell reports it


def has_terminal() -> bool:
    """Textual reads standard input and draws on standard error."""
    streams = (sys.stdin, sys.stdout, sys.stderr)
    return all(stream and stream.isatty() for stream in streams) and os.getenv("TERM") != "dumb"


def require_terminal() -> None:
    if not has_terminal():
        raise refusal("front.no-terminal")


@contextmanager
def starting_quickly() -> Iterator[None]:
    """Modules and cards never become garbage, so none is sought until the end or `run_app`."""
    gc.disable()
    try:
        yield
    finally:
        _collect_from_now()


def _collect_from_now() -> None:
    if not gc.isenabled():
        gc.freeze()
        gc.enable()


def run_app(app: "CosmicApp") -> None:
    """Returns if the player ended it; otherwise the program exits with a status that says why."""
    import asyncio

    def end(number: signal.Signals) -> None:
        if number == signal.SIGHUP:
            # Textual's writer would fail on the lost terminal, and leave the app waiting for it.
            nowhere = os.open(os.devnull, os.O_WRONLY)
            for stream in (1, 2):
                os.dup2(nowhere, stream)
        app.exit(return_code=KILLED_BY + number)

    async def run() -> None:
        if sys.platform != "win32":
            for number in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, end, number)
        await app.run_async()

    _collect_from_now()
    asyncio.run(run())
    if app.return_code:
        sys.exit(app.return_code)
