"""Promises, and what the log says of them. Nothing binds: they are only noted."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec import Struct

from cosmic_tui.catalog.schema import Card
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, Seat, Side
from cosmic_tui.talk.remarks import STRONG_ATTACK

# "stay-out" is not to side against the other player, and "shun" not to side with the leader.
Deed = Literal["join", "stay-out", "shun", "invite", "invite-next", "negotiate", "strong"]
CARD_DEEDS = ("negotiate", "strong")
Values = Mapping[str, Any]


class Promise(Struct, frozen=True, omit_defaults=True):
    by: Seat
    deed: Deed
    to: Seat | None  # None is the table
    about: Seat | None = None  # the leader


class Verdict(Struct, frozen=True):
    promise: Promise
    kept: bool
    at: int  # how many of the game's events came before it


class Record(Struct, frozen=True):
    kept: int = 0
    broken: int = 0


def record_of(seat: Seat, verdicts: Iterable[Verdict]) -> Record:
    kept = [verdict.kept for verdict in verdicts if verdict.promise.by == seat]
    return Record(sum(kept), len(kept) - sum(kept))


@dataclass
class Meeting:
    """An encounter, as far as the log has told it."""

    number: int = 0
    offense: Seat | None = None
    defense: Seat | None = None
    launched: bool = False
    invited: dict[Seat, list[Seat]] = field(default_factory=dict)  # by host
    answered: dict[Seat, Side | None] = field(default_factory=dict)  # None stayed out
    revealed: dict[Seat, Card] = field(default_factory=dict)
    meddled: bool = False  # a card that was played may have changed who could join whom

    @property
    def hosts(self) -> list[Seat]:
        return [seat for seat in (self.offense, self.defense) if seat is not None]

    def swap(self, first: Seat, second: Seat) -> None:
        """Two players have changed places, and each takes over the other's part."""
        other: dict[Seat | None, Seat] = {first: second, second: first}
        self.offense = other.get(self.offense, self.offense)
        self.defense = other.get(self.defense, self.defense)

    def side_of(self, host: Seat | None) -> Side:
        return OFFENSE if host == self.offense else DEFENSE

    def opponent(self, host: Seat | None) -> Seat | None:
        return self.defense if host == self.offense else self.offense

    def invites(self, host: Seat | None, guest: Seat) -> bool:
        return host is not None and guest in self.invited.get(host, ())


def is_strong(card: Card) -> bool:
    return card.kind == "attack" and card.value >= STRONG_ATTACK


def judge(promise: Promise, meeting: Meeting, key: str, values: Values) -> bool | None:
    """Whether that event, which the meeting already allows for, keeps it, breaks it or neither."""
    by = promise.by
    if values.get("who") != by:
        return None
    match key, promise.deed:
        case "log.invites", "invite":
            return _unless_meddled(promise.to in meeting.invited[by], meeting)
        case "log.invites", "invite-next" if by == meeting.offense:
            return None if promise.to == meeting.defense else promise.to in meeting.invited[by]
        case "log.commit" | "log.declines", "join" | "stay-out" | "shun":
            return _unless_meddled(_judge_side(promise, meeting, meeting.answered[by]), meeting)
        case "log.reveals", "negotiate" | "strong" if by in meeting.revealed:
            card = meeting.revealed[by]
            return is_strong(card) if promise.deed == "strong" else card.kind == "negotiate"
    return None


def _unless_meddled(kept: bool | None, meeting: Meeting) -> bool | None:
    return None if kept is False and meeting.meddled else kept


def _judge_side(promise: Promise, meeting: Meeting, side: Side | None) -> bool | None:
    """Only one who was invited had the choice."""
    if promise.deed == "join":
        if side == meeting.side_of(promise.to):
            return True
        return False if meeting.invites(promise.to, promise.by) else None
    shunned = promise.about if promise.deed == "shun" else meeting.opponent(promise.to)
    if side == meeting.side_of(shunned):
        return False
    return True if meeting.invites(shunned, promise.by) else None


def is_undone(promise: Promise, key: str, values: Values) -> bool:
    """Another's card has reached this player's, so what they reveal may not be their choice."""
    if promise.deed not in CARD_DEEDS or "target" not in values:
        return False
    two_sided = key == "log.swaps-hands" or not key.startswith("log.")
    return promise.by == values["target"] or (two_sided and promise.by == values.get("who"))
