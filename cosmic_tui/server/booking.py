"""One table's seats and options, and who has a claim to which seats."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from cosmic_tui.bots import LEVELS
from cosmic_tui.catalog.boxes import SETS, in_order
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Message, Value, message
from cosmic_tui.engine.book.eligibility import objection_to
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.hosting.messages import (
    Arrangement,
    Plan,
    Profile,
    SetAlien,
    SetPlayer,
    SetPlayers,
    SetRules,
)
from cosmic_tui.preferences import PERSON, USUAL, USUAL_BOT, SeatChoice, SetupChoice, table_setup
from cosmic_tui.table.record.strict import Plain
from cosmic_tui.table.saves.migrations import Change
from cosmic_tui.table.setup import LONGEST_NAME, Setup

USUAL_PLAN = Plan(SetupChoice(seats=(SeatChoice(),) * USUAL.players))


def _from_1(table: Plain) -> None:
    table["plan"]["choice"]["cast"] = []


# Each changes a table's file, as plain data, to the next version. The first is from 1 to 2.
BOOKING_MIGRATIONS: list[Change] = [_from_1]
BOOKING_VERSION = len(BOOKING_MIGRATIONS) + 1


class Refused(Exception):
    def __init__(self, key: str, /, **values: Value) -> None:
        super().__init__(key)
        self.reason = message(key, **values)


class Party(Struct, eq=False, forbid_unknown_fields=True):
    """The people at one keyboard. Their code or their key gives them their seats back."""

    code: str
    key: str | None  # the fingerprint of an SSH key
    profile: Profile
    seats: list[Annotated[int, Meta(ge=0)]] = []


class Booking(Struct, forbid_unknown_fields=True):
    """The first party is the table's owner, and alone may be without a seat."""

    version: int = BOOKING_VERSION
    plan: Plan = USUAL_PLAN
    parties: list[Party] = []

    @property
    def seats(self) -> tuple[SeatChoice, ...]:
        return self.plan.choice.seats

    @property
    def taken(self) -> list[int]:
        return sorted(seat for party in self.parties for seat in party.seats)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.player == PERSON]

    @property
    def open(self) -> list[int]:
        return [seat for seat in self.people if seat not in self.taken]

    def setup(self) -> Setup:
        """With bots in the open seats."""
        seats = tuple(
            replace(seat, player=USUAL_BOT) if number in self.open else seat
            for number, seat in enumerate(self.seats)
        )
        setup = table_setup(replace(self.plan.choice, seats=seats), self.plan.pace)
        return replace(setup, house=replace(setup.house, turn_seconds=self.plan.turn_seconds))

    def is_sound(self, rules: Rulebook) -> bool:
        """Whether it names only what there is, and gives each seat to one party at most."""
        choice, taken = self.plan.choice, self.taken
        return (
            len(set(taken)) == len(taken)
            and set(taken) <= set(self.people)
            and choice.sets == in_order(set(choice.sets) & set(SETS))
            and all(seat.player in (PERSON, *LEVELS) for seat in self.seats)
            and all(seat.name == plain(seat.name, LONGEST_NAME) for seat in self.seats)
            and all(seat.alien in ("", *_aliens(rules)) for seat in self.seats)
            and _has_rules_for(rules, choice)
        )

    def problem(self, rules: Rulebook) -> Message | None:
        return objection_to(rules, self.setup().settings)

    def sit(self, party: Party, seat: int, name: str, leaving: int | None = None) -> None:
        name = plain(name, LONGEST_NAME)
        if seat not in (*self.open, *party.seats):
            raise Refused("server.seat-taken")
        freed = {held for held in party.seats if held in (seat, leaving)}
        if name and any(name == s.name for n, s in enumerate(self.seats) if n not in freed):
            raise Refused("front.same-name", name=name)
        for old in freed:
            self._change(old, name="")
        party.seats = sorted({*party.seats} - freed | {seat})
        self._change(seat, name=name)
        if party not in self.parties:
            self.parties.append(party)

    def free(self, seat: int) -> None:
        self._change(seat, name="")
        for party in self.parties:
            party.seats = [held for held in party.seats if held != seat]
        self.parties[1:] = [party for party in self.parties[1:] if party.seats]

    def dismiss(self, party: Party) -> None:
        self.parties.remove(party)
        for seat in party.seats:
            self._change(seat, name="")

    def arrange(self, rules: Rulebook, change: Arrangement) -> None:
        match change:
            case SetRules(plan) if _has_rules_for(rules, plan.choice):
                choice = replace(
                    plan.choice,
                    sets=in_order(set(plan.choice.sets) & set(SETS)),
                    banned=tuple(dict.fromkeys(plan.choice.banned)),
                    variants=tuple(dict.fromkeys(plan.choice.variants)),
                    cast=tuple(dict.fromkeys(plan.choice.cast)),
                    seats=self.seats,
                )
                self.plan = replace(plan, choice=choice)
            case SetPlayers(count):
                if any(seat >= count for seat in self.taken):
                    raise Refused("server.seat-in-use")
                self._lay((*self.seats, *[SeatChoice()] * count)[:count])
            case SetPlayer(seat, player) if seat < len(self.seats) and player in (PERSON, *LEVELS):
                self.free(seat)
                self._change(seat, player=player)
            case SetAlien(seat, alien) if seat < len(self.seats) and alien in ("", *_aliens(rules)):
                self._change(seat, alien=alien)
            case _:
                raise Refused("table.illegal")

    def _change(self, seat: int, **fields: str) -> None:
        seats = list(self.seats)
        seats[seat] = replace(seats[seat], **fields)
        self._lay(tuple(seats))

    def _lay(self, seats: tuple[SeatChoice, ...]) -> None:
        self.plan = replace(self.plan, choice=replace(self.plan.choice, seats=seats))


def _aliens(rules: Rulebook) -> set[str]:
    return {card.id for card in rules.catalog.of_kind("alien")}


def _has_rules_for(rules: Rulebook, choice: SetupChoice) -> bool:
    return set(choice.banned) <= _aliens(rules) and set(choice.variants) <= set(rules.options)
