"""What `cosmic simulate` prints: tables, JSON or CSV."""

import csv
import io
from typing import Any

from msgspec.structs import asdict
from rich.console import Console
from rich.table import Table

from cosmic_tui.bots.arena.tally import Group, Record, Tally
from cosmic_tui.catalog.text.wording import Wording

BAR_CELLS = 24
DIGITS = 4


def _figures(record: Record) -> dict[str, float]:
    low, high = record.interval
    figures = {"wins": float(record.wins), "rate": record.rate, "low": low, "high": high}
    return {"games": record.games} | {name: round(n, DIGITS) for name, n in figures.items()}


def as_data(tally: Tally, seed: int, asked: int) -> dict[str, Any]:
    groups = {group: dict(tally.ranked(group)) for group in tally.records}
    return {
        "seed": seed,
        "games": tally.games,
        "finished": tally.finished,
        "errors": tally.errors,
        "interrupted": tally.games < asked,
        "shared_wins": tally.shared_wins,
        "no_winner": tally.no_winner,
        "encounters": tally.encounters,
        "quakes": tally.quakes,
        "cpu_seconds": round(tally.cpu_seconds, DIGITS),
        "talk": asdict(tally.talk),
        **{
            f"wins_by_{group}": {name: float(record.wins) for name, record in records.items()}
            for group, records in groups.items()
        },
        "win_rates": {
            group: {name: _figures(record) for name, record in records.items()}
            for group, records in groups.items()
        },
        "failures": [
            {"seed": each.seed, "error": each.error, "trace": each.trace} for each in tally.failures
        ],
    }


def as_csv(tally: Tally) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["group", "id", "games", "wins", "rate", "low", "high"])
    for group in tally.records:
        for name, record in tally.ranked(group):
            writer.writerow([group, name, *_figures(record).values()])
    return text.getvalue()


def print_report(tally: Tally, seed: int, say: Wording) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    for group in reversed(tally.records) if tally.finished else ():
        _print_group(console, tally, group, say)
    console.print(
        say(
            "simulate.summary",
            n=tally.finished,
            seed=seed,
            shared=tally.shared_wins,
            nobody=tally.no_winner,
        )
    )
    console.print(
        say(
            "simulate.work",
            n=tally.encounters,
            quakes=tally.quakes,
            seconds=f"{tally.cpu_seconds:.1f}",
        )
    )


def _print_group(console: Console, tally: Tally, group: Group, say: Wording) -> None:
    table = Table(box=None, pad_edge=False)
    table.add_column(say(f"simulate.by-{group}"), min_width=14)
    for heading in ("games", "wins", "rate", "interval"):
        table.add_column(say(f"simulate.{heading}"), justify="right", no_wrap=True)
    table.add_column(style="cyan", no_wrap=True, overflow="crop")
    ranked = tally.ranked(group)
    best = max(record.rate for _, record in ranked) or 1.0
    block = "#" if console.options.ascii_only else "█"
    for name, record in ranked:
        low, high = record.interval
        table.add_row(
            _label(group, name, say),
            str(record.games),
            f"{float(record.wins):.1f}",
            f"{record.rate:.1%}",
            f"{low * 100:.1f}-{high:.1%}",
            block * round(BAR_CELLS * record.rate / best),
        )
    console.print(table)
    console.print()


def _label(group: Group, name: str, say: Wording) -> str:
    if group == "alien":
        return say.card(name)
    return say(f"term.{name}") if group == "seat" else name
