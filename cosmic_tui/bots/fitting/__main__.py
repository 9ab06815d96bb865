"""The command: `python -m cosmic_tui.bots.fitting FOLDER`."""

import gzip
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

import click
import msgspec

from cosmic_tui.bots.arena.matches import with_aliens_dealt
from cosmic_tui.bots.dice import Dice
from cosmic_tui.bots.fitting.learning import ALL, Study
from cosmic_tui.bots.fitting.recording import Record, Rehearsals, record_game
from cosmic_tui.bots.model.weights import FITTED, Weights, fitted
from cosmic_tui.catalog.boxes import SETS, USUAL_SETS
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.public.settings import Settings

PLAYERS = 5
SUFFIX = ".record"
BEFORE = "before.json"  # the weights that a folder began from


@cache
def _rehearsals() -> Rehearsals:
    return Rehearsals()


def keep_game(folder: Path, hard: int, seed: int) -> str | None:
    """A game that raises an error or does not end teaches nothing, and its trace is returned."""
    rules, dice = rulebook(), Dice(seed, 2)
    sets = SETS if dice.below(2) else USUAL_SETS
    settings = with_aliens_dealt(rules, Settings(players=PLAYERS, sets=sets), seed)
    learners = [(seed + place) % PLAYERS for place in range(hard)]
    try:
        record = record_game(rules, settings, seed, learners, _rehearsals())
    except Exception:
        return f"Seed {seed} failed:\n{traceback.format_exc()}"
    unfinished = folder / f"{seed}.part"
    unfinished.write_bytes(gzip.compress(msgspec.msgpack.encode(record), 1))
    unfinished.replace(unfinished.with_suffix(SUFFIX))
    return None


def read_game(path: Path) -> Record:
    return msgspec.msgpack.decode(gzip.decompress(path.read_bytes()), type=Record)


def write(weights: Weights, path: Path) -> None:
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(msgspec.json.format(msgspec.json.encode(weights), indent=1) + b"\n")
    unfinished.replace(path)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--games", type=click.IntRange(0), default=1000, show_default=True)
@click.option(
    "--hard",
    type=click.IntRange(0, PLAYERS),
    default=1,
    show_default=True,
    help="How many of the five seats are hard. Each makes a game longer.",
)
@click.option("--jobs", type=click.IntRange(1), help="Processes.  [default: all cores]")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=FITTED)
def main(folder: Path, games: int, hard: int, jobs: int | None, out: Path) -> None:
    """Add games among bots to FOLDER, and teach the hard bot from all that it holds.

    Stop it at any time: every game that was finished is kept.
    """
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / BEFORE).exists():
        write(fitted(), folder / BEFORE)
    before = msgspec.json.decode((folder / BEFORE).read_bytes(), type=Weights)
    kept = [int(path.stem) for path in folder.glob(f"*{SUFFIX}") if path.stem.isdecimal()]
    first = max(kept) + 1 if kept else before.games.get(ALL, 0)
    with ProcessPoolExecutor(jobs) as pool:
        played = pool.map(partial(keep_game, folder, hard), range(first, first + games))
        with click.progressbar(played, length=games, label="Playing") as progress:
            for failure in filter(None, progress):
                click.echo(failure, err=True)
    records = sorted(folder.glob(f"*{SUFFIX}"))
    if not records:
        raise click.UsageError(f"{folder} holds no games to fit to.")
    study = Study(before, rulebook().cards)
    with click.progressbar(records, label="Fitting") as paths:
        for path in paths:
            study.add(read_game(path))
    write(study.weights(), out)


if __name__ == "__main__":
    main()
