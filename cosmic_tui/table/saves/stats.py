"""What the finished games on the shelf add up to. `docs/record.md` describes every field."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple, TypeVar
from unicodedata import normalize

from msgspec import Struct
from msgspec.structs import replace

from cosmic_tui.bots import LEVELS
from cosmic_tui.catalog.boxes import SETS
from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.engine.public.terms import COLOURS
from cosmic_tui.table.saves.results import Result
from cosmic_tui.table.saves.shelf import Shelved, Summary
from cosmic_tui.table.setup import LONGEST_NAME, Setup
from cosmic_tui.talk.cast import CAST


class Player(NamedTuple):
    """A person is known by name; failing that, as the only one, or else by colour."""

    kind: str  # "person", "colour", "bot" or "character"
    id: str  # "" is the person who played alone and gave no name


class Tally(Struct, kw_only=True):
    games: int = 0
    wins: int = 0
    shared: int = 0  # of those wins

    def count(self, result: Result, seat: int) -> None:
        self.games += 1
        self.wins += seat in result.winners
        self.shared += seat in result.winners and len(result.winners) > 1


class AlienTally(Tally):
    id: str


class PlayerTally(Tally):
    kind: str
    id: str


class Person(PlayerTally):
    aliens: list[AlienTally] = []
    opponents: list[PlayerTally] = []  # this person's games and wins with each at the table
    unplayed: list[str] = []


class Stats(Struct):
    games: int
    left_out: dict[str, int]
    people: list[Person]
    aliens: list[AlienTally]
    unplayed: list[str]

    def dealing_unplayed(self, setup: Setup, seats: Collection[int]) -> Setup:
        """These seats are dealt aliens that are new to them, while any are left."""
        played = (
            self._played_by(sitter.name) if seat in seats else None
            for seat, sitter in enumerate(setup.sitters)
        )
        return replace(setup, settings=replace(setup.settings, played=tuple(played)))

    def _played_by(self, name: str) -> tuple[str, ...]:
        """A seat without a name may be anyone's, so it gets all that anybody has played."""
        named = [each for each in self.people if _same(each) == _same(Player("person", name))]
        tallies = [alien for each in named for alien in each.aliens] if name else self.aliens
        return tuple(sorted(alien.id for alien in tallies))


Sitting = tuple[Summary, Result, int]  # a game, and a person's seat in it
Counted = TypeVar("Counted", AlienTally, PlayerTally, Person)


def add_up(saves: Iterable[Shelved], catalog: Catalog) -> Stats:
    """A name is spelled as in the first save that has it."""
    left_out = dict.fromkeys(("unfinished", "played_on", "bots_only", "unreadable"), 0)
    seats: list[Sitting] = []
    games = 0
    for _, summary, _ in saves:
        if summary and summary.result and summary.people and not summary.played_on:
            games += 1
            seats += [(summary, summary.result, seat) for seat in summary.people]
        else:
            left_out[_why_not(summary)] += 1
    by_person: dict[Player, list[Sitting]] = {}
    for summary, result, seat in seats:
        by_person.setdefault(_same(_person(summary, seat)), []).append((summary, result, seat))
    people = [_record_of(theirs, catalog) for theirs in by_person.values()]
    aliens = _by_alien(seats, catalog)
    return Stats(games, left_out, _ranked(people), aliens, _unplayed(aliens, catalog))


def _why_not(summary: Summary | None) -> str:
    if summary is None or (summary.over and not summary.result):
        return "unreadable"
    return "unfinished" if not summary.over else "played_on" if summary.played_on else "bots_only"


def _record_of(seats: list[Sitting], catalog: Catalog) -> Person:
    summary, _, seat = seats[0]
    person = Person(*_person(summary, seat))
    opponents: dict[Player, PlayerTally] = {}
    for summary, result, seat in seats:
        person.count(result, seat)
        for same, met in {_same(each): each for each in _opponents(summary, result, seat)}.items():
            opponents.setdefault(same, PlayerTally(*met)).count(result, seat)
    person.opponents = sorted(_ranked(opponents.values()), key=lambda met: met.kind == "character")
    person.aliens = _by_alien(seats, catalog)
    person.unplayed = _unplayed(person.aliens, catalog)
    return person


def _person(summary: Summary, seat: int) -> Player:
    name = plain(summary.names[seat], LONGEST_NAME)
    if name or len(summary.people) == 1 or summary.colours[seat] not in COLOURS:
        return Player("person", name)
    return Player("colour", summary.colours[seat])


def _same(player: Player | PlayerTally) -> Player:
    """Capitals and full-width letters do not make another person."""
    return Player(player.kind, normalize("NFKC", player.id).casefold())


def _opponents(summary: Summary, result: Result, seat: int) -> Iterator[Player]:
    """No checksum covers a summary, so a bot that we do not know is passed over."""
    yield from (_person(summary, other) for other in summary.people if other != seat)
    yield from (Player("bot", level) for level in result.bots if level and level in LEVELS)
    yield from (Player("character", each) for each in result.characters if each and each in CAST)


def _by_alien(seats: Iterable[Sitting], catalog: Catalog) -> list[AlienTally]:
    aliens: dict[str, AlienTally] = {}
    for _, result, seat in seats:
        for alien in filter(catalog.__contains__, result.aliens[seat]):
            aliens.setdefault(alien, AlienTally(alien)).count(result, seat)
    return _ranked(aliens.values())


def _unplayed(played: Iterable[AlienTally], catalog: Catalog) -> list[str]:
    dealt = {alien.id for alien in catalog.of_kind("alien") if alien.set in SETS}
    return sorted(dealt - {alien.id for alien in played})


def _ranked(tallies: Iterable[Counted]) -> list[Counted]:
    return sorted(tallies, key=lambda each: (-each.games, -each.wins, each.id))
