"""The command: `python -m cosmic_tui.bots.fitting FOLDER`."""

import gzip
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click
import msgspec

from cosmic_tui.bots.arena.matches import with_aliens_dealt
from cosmic_tui.bots.fitting.recording import Record, record_game
from cosmic_tui.bots.fitting.regression import fit
from cosmic_tui.bots.model.weights import FITTED
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.public.settings import Settings

LEVELS_SEATED = ("hard", "normal", "normal", "normal", "normal")
SUFFIX = ".record"


def keep_game(folder: Path, seed: int) -> None:
    rules = rulebook()
    settings = with_aliens_dealt(rules, Settings(players=len(LEVELS_SEATED)), seed)
    record = record_game(rules, settings, LEVELS_SEATED, seed)
    unfinished = folder / f"{seed}.part"
    unfinished.write_bytes(gzip.compress(msgspec.msgpack.encode(record), 1))
    unfinished.replace(unfinished.with_suffix(SUFFIX))


def read_game(path: Path) -> Record:
    return msgspec.msgpack.decode(gzip.decompress(path.read_bytes()), type=Record)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--games", type=click.IntRange(0), default=2000, show_default=True)
@click.option("--jobs", type=click.IntRange(1), help="Processes.  [default: all cores]")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=FITTED)
def main(folder: Path, games: int, jobs: int | None, out: Path) -> None:
    """Add games among bots to FOLDER, and fit the hard bot's weights to all that it holds."""
    folder.mkdir(parents=True, exist_ok=True)
    kept = [int(path.stem) for path in folder.glob(f"*{SUFFIX}") if path.stem.isdecimal()]
    first = max(kept, default=-1) + 1
    if not kept and not games:
        raise click.UsageError(f"{folder} holds no games to fit to.")
    with ProcessPoolExecutor(jobs) as pool:
        played = pool.map(partial(keep_game, folder), range(first, first + games))
        with click.progressbar(played, length=games, label="Playing") as progress:
            list(progress)
    with click.progressbar(sorted(folder.glob(f"*{SUFFIX}")), label="Fitting") as paths:
        weights = fit(map(read_game, paths), rulebook().cards)
    out.write_bytes(msgspec.json.format(msgspec.json.encode(weights), indent=1) + b"\n")


if __name__ == "__main__":
    main()
