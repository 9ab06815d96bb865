"""Reports of the program's own faults, for a player to send in."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from cosmic_tui import __version__
from cosmic_tui.table.saves.files import cannot_write, write_whole
from cosmic_tui.table.saves.shelf import saves_folder


def write_report(error: Exception, game: bytes | None) -> Path:
    """The traceback, with the game as it stood beside it. Raises `SaveError`."""
    folder = saves_folder().with_name("reports")
    path = folder / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.txt"
    lines = [f"cosmic-tui {__version__}, Python {platform.python_version()}, {platform.system()}\n"]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as refusal:
        raise cannot_write(path, refusal) from refusal
    if game:
        write_whole(path.with_suffix(".json"), game)
        lines.append(f"The game just before it: {path.with_suffix('.json').name}\n")
    lines += ["\n", *traceback.format_exception(error)]
    write_whole(path, "".join(lines).encode(errors="replace"))
    return path
