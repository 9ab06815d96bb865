"""Adding up the results of many games, in memory that does not grow with their number."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt
from typing import Literal, get_args

from cosmic_tui.bots.arena.matches import Result, TalkCount
from cosmic_tui.engine.public.terms import COLOURS

Group = Literal["bot", "seat", "alien"]
GROUPS: tuple[Group, ...] = get_args(Group)
Z_95 = 1.96
FAILURES_KEPT = 20


@dataclass
class Record:
    games: int = 0  # counted once for each seat taken
    wins: Fraction = Fraction(0)  # a shared win is split

    @property
    def rate(self) -> float:
        return float(self.wins / self.games)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%. Split wins vary less than whole ones, so it errs on the wide side."""
        rate, pull = self.rate, Z_95**2 / self.games
        middle = (rate + pull / 2) / (1 + pull)
        reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
        return max(0.0, middle - reach), min(1.0, middle + reach)


@dataclass
class Tally:
    games: int = 0
    errors: int = 0
    shared_wins: int = 0
    no_winner: int = 0
    encounters: int = 0
    quakes: int = 0
    cpu_seconds: float = 0.0
    talk: TalkCount = field(default_factory=TalkCount)
    failures: list[Result] = field(default_factory=list)  # the first few
    records: dict[Group, dict[str, Record]] = field(
        default_factory=lambda: {group: defaultdict(Record) for group in GROUPS}
    )

    @property
    def finished(self) -> int:
        return self.games - self.errors

    def add(self, result: Result) -> None:
        self.games += 1
        self.encounters += result.encounters
        self.quakes += result.quakes
        self.cpu_seconds += result.cpu_seconds
        self.talk = self.talk.plus(result.talk)
        if result.error:
            self.errors += 1
            if len(self.failures) < FAILURES_KEPT:
                self.failures.append(result)
            return
        self.shared_wins += len(result.winners) > 1
        self.no_winner += not result.winners
        for seat, level in enumerate(result.levels):
            aliens = result.aliens[seat :: len(result.levels)]
            entries: list[tuple[Group, str]] = [("bot", level), ("seat", COLOURS[seat])]
            entries += [("alien", alien) for alien in aliens]
            for group, name in entries:
                record = self.records[group][name]
                record.games += 1
                if seat in result.winners:
                    record.wins += Fraction(1, len(result.winners))

    def ranked(self, group: Group) -> list[tuple[str, Record]]:
        """Seats in their order, the others best first."""
        records = list(self.records[group].items())
        if group != "seat":
            records.sort(key=lambda each: (-each[1].rate, each[0]))
        return records
