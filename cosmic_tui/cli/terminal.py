"""Running a full-screen app: only on a terminal, and ending in good order on a signal."""

import gc
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from cosmic_tui.catalog.refusals import refusal, worded
from cosmic_tui.catalog.text.language import speaking
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.cli.streams import Failure, is_unicode_terminal, shows_japanese

if TYPE_CHECKING:
    from cosmic_tui.ui.app import CosmicApp

KILLED_BY = 128  # and the signal's number, as a shell reports it
LOOK_EVERY = 1.0  # seconds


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

    from rich.console import Console

    # Textual's own traceback shows local variables, and so the players' hands.
    app.error_console = Console(file=(complaints := io.StringIO()))
    if not is_unicode_terminal():
        app.keep_to_ascii(japanese=shows_japanese())
    _collect_from_now()
    try:
        ended_by = asyncio.run(_run(app))
    except Exception as error:
        raise _crash(app, app.fault or error) from error
    if ended_by:
        sys.exit(KILLED_BY + ended_by)
    if app.fault or complaints.getvalue():
        raise _crash(app, app.fault or RuntimeError(complaints.getvalue()))
    if app.return_code:
        sys.exit(app.return_code)


async def _run(app: "CosmicApp") -> int | None:
    """Gives the signal that ended it, if one did."""
    import asyncio

    if sys.platform == "win32":
        await app.run_async()
        return None
    loop, signals = asyncio.get_running_loop(), []

    def end(number: int) -> None:
        signals.append(number)
        app.exit()

    async def mind_terminal() -> None:
        """A process that its shell has disowned gets no signal."""
        while os.isatty(0):
            await asyncio.sleep(LOOK_EVERY)
        end(signal.SIGHUP)

    for number in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(number, end, number)
    minding = loop.create_task(mind_terminal())
    await app.run_async()
    minding.cancel()
    if not os.isatty(0):
        # Whatever is still to be said or flushed has nowhere to go.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for stream in (1, 2):
            os.dup2(nowhere, stream)
        return signal.SIGHUP
    return signals[0] if signals else None


def _crash(app: "CosmicApp", error: Exception) -> Failure:
    from cosmic_tui.table.saves.files import SaveError
    from cosmic_tui.table.saves.reports import write_report

    with speaking(app.language):
        crashed = worded("front.crashed", error=plain(f"{type(error).__name__}: {error}", 200))
        try:
            report = worded("front.crash-report", file=plain(str(write_report(error, None))))
        except SaveError as unwritten:
            report = worded(unwritten.message.key, **unwritten.message.values)
    return Failure(f"{crashed}\n{report}")
