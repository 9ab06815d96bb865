"""What needs everyone's consent: an undo, a rematch, lending a seat."""

from collections.abc import Callable
from dataclasses import dataclass

from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.protocol import Motion, Poll
from cosmic_tui.table.seating import Connection, Seating
from cosmic_tui.table.timing import Countdown


@dataclass
class Ballot:
    motion: Motion
    by: Seat
    about: Seat | None
    carry_out: Callable[[], None]
    agreed: list[Connection]
    clock: Countdown


class Polls:
    """One at a time. With nobody else to ask, a motion is carried at once."""

    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self.ballot: Ballot | None = None

    @property
    def freezes(self) -> bool:
        """The game waits for the word on an undo, or the next draw would make it too late."""
        return self.ballot is not None and self.ballot.motion == "undo"

    def move(
        self,
        mover: Connection,
        motion: Motion,
        carry_out: Callable[[], None],
        about: Seat | None = None,
    ) -> None:
        if self.ballot is None:
            clock = Countdown(self._seating.timing.poll, running=True)
            by = mover.seats[0] if mover.seats else 0
            self.ballot = Ballot(motion, by, about, carry_out, [], clock)
        if (self.ballot.motion, self.ballot.about) != (motion, about) or (
            self.freezes and mover.seats[0] != self.ballot.by
        ):
            mover.tell("table.poll-open")
            return
        self.vote(mover, agree=True)

    def vote(self, voter: Connection, *, agree: bool) -> None:
        if self.ballot and agree:
            if voter not in self.ballot.agreed:
                self.ballot.agreed.append(voter)
            self.count()
        elif self.ballot:
            self.ballot = None
            self._seating.tell_all("table.poll-refused", "info", who=voter.seats)

    def count(self) -> None:
        if ballot := self.ballot:
            if not self._waiting(ballot):
                self.ballot = None
                ballot.carry_out()
            elif ballot.clock.over:
                self.lapse()

    def lapse(self) -> None:
        if self.ballot:
            self.ballot = None
            self._seating.tell_all("table.poll-lapsed", "info")

    def shown(self) -> Poll | None:
        ballot = self.ballot
        if ballot is None:
            return None
        return Poll(ballot.motion, ballot.by, ballot.about, self._waiting(ballot))

    def _waiting(self, ballot: Ballot) -> list[Seat]:
        voters = [seated for seated in self._seating.seated if seated not in ballot.agreed]
        return sorted(seat for voter in voters for seat in voter.seats)
