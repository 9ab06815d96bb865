"""Someone who has been let in, and the table that they are at."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

import msgspec

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.hosting.messages import Hall, Listing, News, Profile, Room, Seated, Stage, Word
from cosmic_tui.server.booking import Booking, Party
from cosmic_tui.server.codes import new_code
from cosmic_tui.server.headcount import LOOPBACK
from cosmic_tui.table.links import Inbox
from cosmic_tui.table.minutes import Minutes
from cosmic_tui.table.protocol import Closed, Intent, Link, Said, Update
from cosmic_tui.table.table import Table

HOST = "host"  # in place of a key's fingerprint, for whoever is at the Host screen
MOST_WAITING = 256  # intents; more than that are not a person's
ROOM_LINES = 20  # of chat


class TableEnd:
    """A table's link to a visitor, for one stay."""

    def __init__(self, link: Link[News, Word], on_close: Callable[[], None]) -> None:
        self._link, self._on_close = link, on_close
        self._intents = Inbox[Intent]()

    def put(self, intent: Intent) -> None:
        if self._intents.waiting < MOST_WAITING:
            self._intents.put(intent)

    def send(self, message: Update, /) -> None:
        if not self._intents.ended:
            self._link.send(message)

    async def receive(self) -> Intent:
        return await self._intents.get()

    def close(self) -> None:
        if not self._intents.ended:
            self._intents.end()
            self._on_close()


@dataclass(eq=False)
class Pass:
    """What a connection proved on its way in."""

    origin: str = LOOPBACK
    key: str | None = None
    code: str = field(default_factory=new_code)  # for any seat that it takes
    shown: set[str] = field(default_factory=set)  # other seat codes that it knew

    def owns(self, party: Party) -> bool:
        by_key = self.key is not None and party.key == self.key
        return by_key or party.code in (self.code, *self.shown)


@dataclass(eq=False)
class Visitor:
    link: Link[News, Word]
    proof: Pass
    profile: Profile
    spot: Spot | None = None  # None is the hall
    party: Party | None = None
    end: TableEnd | None = None
    shown: Hall | Room | None = None  # the last one sent
    chatted: deque[float] = field(default_factory=deque)

    def show(self, place: Hall | Room) -> None:
        if place != self.shown:
            self.shown = place
            self.link.send(place)


@dataclass(eq=False)
class Spot:
    """A numbered table of the server, before its game and during it."""

    number: int
    booking: Booking
    table: Table | None = None
    visitors: list[Visitor] = field(default_factory=list)
    written: bytes = b""  # the booking as it is on the disk
    minutes: Minutes = field(default_factory=Minutes)
    minutes_written: bytes = msgspec.json.encode(Minutes())
    minutes_failing: bool = False

    @property
    def stage(self) -> Stage:
        return "waiting" if self.table is None else "over" if self.table.over else "playing"

    @property
    def owner(self) -> Visitor | None:
        """While the first party is away, the next stands in."""
        return next(filter(None, map(self.holder, self.booking.parties)), None)

    def holder(self, party: Party) -> Visitor | None:
        return next((visitor for visitor in self.visitors if visitor.party is party), None)

    def claims(self, proof: Pass) -> list[Party]:
        """Those by its own code first, then those that nobody is using."""
        parties = filter(proof.owns, self.booking.parties)
        return sorted(parties, key=lambda p: (p.code != proof.code, self.holder(p) is not None))

    def may_close(self, proof: Pass) -> bool:
        owns = proof.key == HOST or any(map(proof.owns, self.booking.parties[:1]))
        return owns and self.owner is None

    def listing(self, proof: Pass) -> Listing:
        booking, claims = self.booking, self.claims(proof)
        sitters = self.table.setup.sitters if self.table else booking.seats
        return Listing(
            self.number,
            self.stage,
            names=[sitters[seat].name for seat in booking.taken],
            seats=len(sitters),
            open=0 if self.table else len(booking.open),
            mine=bool(claims),
            in_use=any(map(self.holder, claims[:1])),
            closable=self.may_close(proof),
            away=[sitters[seat].name for seat in self.away if self.stage == "playing"],
        )

    @property
    def away(self) -> list[int]:
        absent = (each for each in self.booking.parties if self.holder(each) is None)
        return [seat for each in absent for seat in each.seats]

    def room(self, visitor: Visitor, rules: Rulebook) -> Room:
        booking, party, owner = self.booking, visitor.party, self.owner
        return Room(
            self.number,
            booking.plan,
            taken=booking.taken,
            away=self.away,
            mine=list(party.seats) if party else [],
            owner=owner.profile.name if owner else "",
            owned=owner is visitor,
            code=party.code if party else None,
            problem=booking.problem(rules),
            chat=[line.said for line in self.minutes.lines[-ROOM_LINES:]],
        )

    def say(self, visitor: Visitor, text: str) -> None:
        """In the room, before the game."""
        seats = visitor.party.seats if visitor.party else []
        names = filter(None, (self.booking.seats[seat].name for seat in seats))
        name = " & ".join(names) if seats else visitor.profile.name
        self.minutes.add(Said(next(iter(seats), None), name, text, early=True))

    def admit(self, visitor: Visitor, party: Party | None) -> None:
        """A party's seats are taken from any other connection."""
        if party and (other := self.holder(party)):
            other.party = None
            # A table tells those whose seats it gives away, and counts them as never gone.
            if self.table is None or not party.seats:
                other.link.send(Closed(message("table.replaced")))
                self.release(other)
        visitor.spot, visitor.party = self, party
        self.visitors.append(visitor)
        if self.table:
            self.attach(visitor, self.table)

    def attach(self, visitor: Visitor, table: Table) -> None:
        party = visitor.party
        visitor.shown = None
        code = party.code if party and party.seats else None
        has_key = bool(party and party.key and party.key == visitor.proof.key)
        visitor.link.send(Seated(code, has_key, table.cards))
        visitor.end = TableEnd(visitor.link, lambda: self.release(visitor))
        table.attach(visitor.end, party.seats if party else (), visitor.profile.name)

    def release(self, visitor: Visitor) -> None:
        """To the hall. Any seats stay theirs."""
        if visitor in self.visitors:
            self.visitors.remove(visitor)
            end, visitor.end = visitor.end, None
            visitor.spot = visitor.party = None
            if end:
                end.close()
