"""How each alien has fared among bots. `make win-rates` writes the table."""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple


class WinRate(NamedTuple):
    """A shared win is split. `low` and `high` bound the rate with 95% confidence."""

    games: int
    rate: float
    low: float
    high: float


@cache
def win_rates() -> dict[str, WinRate]:
    lines = Path(__file__).with_suffix(".csv").read_text("utf-8").splitlines()
    return {
        row["id"]: WinRate(int(row["games"]), *(float(row[name]) for name in WinRate._fields[1:]))
        for row in csv.DictReader(lines)
        if row["group"] == "alien"
    }
