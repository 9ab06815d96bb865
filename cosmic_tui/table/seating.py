"""Who is connected, who holds which seat, and who is away."""

from collections import deque
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from cosmic_tui.bots import LEVELS
from cosmic_tui.catalog.errors import quoted
from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Value, message
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.minutes import Minutes, Point
from cosmic_tui.table.protocol import Closed, Frame, Notice, SeatStatus, Severity, TableLink
from cosmic_tui.table.setup import LONGEST_NAME, Setup
from cosmic_tui.table.timing import Countdown, Timing

STAND_IN = "normal"  # the level of the bot that places the cursor and plays a lent seat
ADVISER = "hard"  # of the one that gives a hint, which is worth a moment's wait


@dataclass(eq=False)
class Connection:
    link: TableLink
    seats: list[Seat]
    name: str = ""  # a spectator's
    local: bool = False  # it is the table's owner, and may be told where their files are
    lifted: Seat | None = None  # on a shared keyboard, whose curtain is up
    peeking: Seat | None = None
    hurried: bool = False
    frame: Frame | None = None  # the last one sent
    # The engine's own ids count the questions put to others, so gaps in them would tell who
    # holds something. A connection's prompts are numbered apart.
    number: int = 0
    numbered: Hashable = None
    asked: Decision | None = None  # the whole of the question behind the last frame
    hinted: int = 0  # the number of the question that advice was asked for
    told: int = 0  # how many of the game's events have been gone through for it
    lines_told: int = 0  # likewise, of the lines that talk adds to the log
    log_length: int = 0
    greeted: bool = False  # it has had a frame
    missed_from: int | None = None
    chatted: deque[float] = field(default_factory=deque)
    unveiled: Seat | None = None  # on a shared keyboard, whose whispers are on show
    whispers_read: dict[Seat, int] = field(default_factory=dict)  # as a count of all lines

    @property
    def shared(self) -> bool:
        return len(self.seats) > 1

    @property
    def viewer(self) -> Seat | None:
        """Whose secrets it may be sent now."""
        return self.seats[0] if len(self.seats) == 1 else self.lifted

    def logs(self, event: Event) -> bool:
        return event.seen_by(self.seats[0] if len(self.seats) == 1 else None)

    def number_for(self, key: Hashable) -> int:
        if key != self.numbered:
            self.numbered = key
            self.number += 1
        return self.number

    def put_away(self) -> None:
        self.lifted = self.peeking = None

    def forget(self, events: Sequence[Event], lines: int) -> None:
        """The game went back. These events still stand, and that many lines of talk."""
        self.told, self.lines_told = min(self.told, len(events)), min(self.lines_told, lines)
        self.log_length = sum(map(self.logs, events[: self.told])) + self.lines_told
        self.frame = self.asked = self.numbered = None
        self.hurried = False
        self.put_away()

    def tell(self, key: str, level: Severity = "warning", /, **values: Value) -> None:
        self.link.send(Notice(message(key, **values), level))

    def close(self, key: str) -> None:
        self.link.send(Closed(message(key)))
        self.link.close()


class Seating:
    def __init__(self, setup: Setup, timing: Timing, minutes: Minutes) -> None:
        self.setup = setup
        self.timing = timing
        self.people = setup.people
        self.connections: list[Connection] = []
        self.lent: set[Seat] = set()
        # The grace period of everyone who is not here.
        self.away = {seat: Countdown(timing.grace, running=True) for seat in self.people}
        self.secrets_read: dict[Seat, int] = {}  # shared keyboard: how many events each has had
        self.minutes = minutes

    @property
    def alone(self) -> bool:
        """With fewer than two people there is nobody to keep a hand from."""
        return len(self.people) < 2

    @property
    def seated(self) -> list[Connection]:
        return [connection for connection in self.connections if connection.seats]

    @property
    def players(self) -> list[Connection]:
        """Those who set the pace: the spectators too, where only bots play."""
        return self.seated if self.people else list(self.connections)

    @property
    def absent(self) -> list[Seat]:
        """Away, with no bot to play for them."""
        return [seat for seat in self.people if seat in self.away and seat not in self.lent]

    def holder(self, seat: Seat) -> Connection | None:
        return next((held for held in self.connections if seat in held.seats), None)

    def bot_level(self, seat: Seat) -> str | None:
        """None where a person answers for the seat."""
        return STAND_IN if seat in self.lent else self.setup.sitters[seat].bot

    def lendable(self, seat: Seat) -> bool:
        return seat in self.absent and self.away[seat].over

    def statuses(self, cast: Mapping[Seat, str]) -> list[SeatStatus]:
        return [
            SeatStatus(
                sitter.name,
                sitter.bot,
                seat in self.away,
                seat in self.lent,
                self.lendable(seat),
                cast.get(seat, ""),
            )
            for seat, sitter in enumerate(self.setup.sitters)
        ]

    def join(self, connection: Connection) -> None:
        seats = connection.seats
        heard = [point.events for seat, point in self.minutes.heard.items() if seat in seats]
        connection.missed_from = min(heard, default=None)
        if seats:
            self.tell_all("table.back" if heard else "table.joined", "info", who=seats)
        for seat in seats:
            del self.away[seat]
            self.lent.discard(seat)
        self.connections.append(connection)

    def leave(self, connection: Connection) -> None:
        self.connections.remove(connection)
        for seat in connection.seats:
            self.away[seat] = Countdown(self.timing.grace, running=True)

    def hear_from(self, connection: Connection) -> None:
        """A sign of life. What is sent after the last one may have gone down a dead line."""
        for seat in connection.seats if connection.greeted else ():
            self.minutes.heard[seat] = Point(connection.told, self.minutes.count)

    def forget(self, events: Sequence[Event], lines: int) -> None:
        for connection in self.connections:
            connection.forget(events, lines)
        read = self.secrets_read
        read.update({seat: min(count, len(events)) for seat, count in read.items()})
        self.minutes.go_back(len(events))

    def tell_all(self, key: str, level: Severity = "warning", /, **values: Value) -> None:
        for connection in self.connections:
            connection.tell(key, level, **values)


def checked(setup: Setup) -> Setup:
    """With its names made plain and short. Raises `BadInput`."""
    if len(setup.sitters) != setup.settings.players:
        raise refusal("table.bad-seats", n=setup.settings.players, seats=len(setup.sitters))
    for sitter in setup.sitters:
        if sitter.bot is not None and sitter.bot not in LEVELS:
            raise refusal("table.bad-bot", level=quoted(sitter.bot), levels=LEVELS)
    sitters = [replace(sitter, name=plain(sitter.name, LONGEST_NAME)) for sitter in setup.sitters]
    return replace(setup, sitters=tuple(sitters))
