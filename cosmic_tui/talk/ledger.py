"""All that was said in a game, and all that follows from it.

It is worked out from the remarks and the public log alone. So it tells no secret, and after an
undo or a resume it is simply worked out again.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from cosmic_tui.catalog.schema import ENCOUNTER_KINDS, Card
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.terms import OFFENSE, Seat
from cosmic_tui.talk.promises import (
    Deed,
    Meeting,
    Promise,
    Record,
    Values,
    Verdict,
    is_undone,
    judge,
    record_of,
)
from cosmic_tui.talk.remarks import PROPOSALS, Remark

_MEDDLERS = ("artifact", "flare", "tech")


class News(NamedTuple):
    """A public event, and the promises that it settled."""

    key: str
    values: Values
    verdicts: Sequence[Verdict]


class Ledger:
    def __init__(
        self, cards: Mapping[str, Card], events: Sequence[Event] = (), said: Iterable[Remark] = ()
    ) -> None:
        """Remarks made after the last of those events are forgotten."""
        self.cards = cards
        self.at = 0  # how many events it has followed
        self.entries: list[Remark | Verdict] = []
        self.remarks: list[Remark] = []
        self.verdicts: list[Verdict] = []
        self.promises: list[Promise] = []  # those still open
        self.meeting = Meeting()
        self.lately: list[Remark] = []  # in this encounter
        # By (who, whom): times that one fought beside or brought along the other, and against.
        self.helped: Counter[tuple[Seat, Seat]] = Counter()
        self.opposed: Counter[tuple[Seat, Seat]] = Counter()
        # By seat: invitations to an attack, and those taken up.
        self.courted: Counter[Seat] = Counter()
        self.came: Counter[Seat] = Counter()
        for remark in said:
            if remark.at <= len(events):
                self.skim(events, remark.at)
                self.hear(remark)
        self.skim(events, len(events))

    def record(self, seat: Seat) -> Record:
        return record_of(seat, self.verdicts)

    def owed(self, seat: Seat, *deeds: Deed) -> list[Promise]:
        return [each for each in self.promises if each.by == seat and each.deed in deeds]

    def has_said(self, seat: Seat, *acts: str) -> bool:
        """In this encounter."""
        return any(each.by == seat and each.act in acts for each in self.lately)

    def reply_to(self, proposal: Remark, seat: Seat) -> Remark | None:
        asked = seat, proposal.by, proposal.about, proposal.act
        return next((r for r in self.lately if (r.by, r.to, r.about, r.answers) == asked), None)

    def put_to(self, seat: Seat) -> list[Remark]:
        """This encounter's proposals that it has heard and not answered, addressed to it."""
        return [
            replace(each, to=seat)
            for each in self.lately
            if each.act in PROPOSALS
            and each.to in (seat, None)
            and seat not in (each.by, each.about)
            and not self.reply_to(each, seat)
        ]

    # What is said

    def hear(self, remark: Remark) -> None:
        remark = replace(remark, at=self.at)
        for kept in (self.entries, self.remarks, self.lately):
            kept.append(remark)
        by, to = remark.by, remark.to
        if remark.act == "strong":
            self._note(Promise(by, "strong", None))
        elif remark.act == "invite-me":
            self._note(Promise(by, "join", to))
        elif remark.act == "yes" and to is not None:
            self._note(*self._agreed(remark, to))
        elif remark.answers == "invite-me" and to is not None:
            self.promises = [each for each in self.promises if each != Promise(to, "join", by)]

    def _agreed(self, yes: Remark, asker: Seat) -> list[Promise]:
        by, hosts = yes.by, self.meeting.hosts
        match yes.answers:
            case "invite-me":
                return [Promise(by, "invite", asker)]
            case "invite-next":
                return [Promise(by, "invite-next", asker)]
            case "join-me" | "favour":
                return [Promise(by, "join", asker)]
            case "stay-out":
                return [Promise(by, "stay-out", asker)]
            case "stop-leader":
                return [Promise(by, "shun", asker, yes.about)] if yes.about in hosts else []
            case "share" if by not in hosts or asker not in hosts:
                host, guest = (by, asker) if by in hosts else (asker, by)
                return [Promise(host, "invite", guest), Promise(guest, "join", host)]
        return [Promise(by, "negotiate", asker), Promise(asker, "negotiate", by)]

    def _note(self, *promises: Promise) -> None:
        self.promises += [each for each in promises if each not in self.promises]

    # What is done

    def skim(self, events: Sequence[Event], end: int) -> None:
        for _ in self.follow(events, end):
            pass

    def follow(self, events: Sequence[Event], end: int) -> Iterator[News]:
        """It stands just after each event while that is told, so a remark can be made there."""
        while self.at < end:
            event = events[self.at]
            self.at += 1
            if event.audience is None:
                key, values = event.message.key, event.message.values
                self._update(key, values)
                yield News(key, values, self._settle(key, values) if self.promises else ())

    def _update(self, key: str, values: Values) -> None:
        meeting = self.meeting
        match key:
            case "log.encounter":
                self.meeting, self.lately = Meeting(values["n"], values["who"]), []
                self.promises = [each for each in self.promises if each.deed == "invite-next"]
            case "log.offense":
                meeting.offense = values["who"]
            case "log.defense":
                meeting.defense = values["who"]
            case "log.swaps-colours":
                meeting.swap(values["who"], values["target"])
            case "log.launch":
                meeting.launched = True
            case "log.invites":
                meeting.invited[values["who"]] = list(values["guests"])
            case "log.declines":
                self._answered(values["who"], attacks=False)
                meeting.answered[values["who"]] = None
            case "log.commit":
                self._answered(values["who"], attacks=values["side"] == OFFENSE)
                self._joined(values["who"], values["side"] == OFFENSE)
                meeting.answered[values["who"]] = values["side"]
            case "log.reveals" if values["who"] in meeting.hosts:
                if (card := self.cards[values["card"]]).kind in ENCOUNTER_KINDS:
                    meeting.revealed.setdefault(values["who"], card)
            case _ if key.startswith("log.uses-") and meeting.launched:
                meeting.meddled |= self.cards[values["card"]].kind in _MEDDLERS

    def _answered(self, guest: Seat, *, attacks: bool) -> None:
        meeting = self.meeting
        if meeting.invites(meeting.offense, guest) and guest not in meeting.answered:
            self.courted[guest] += 1
            self.came[guest] += attacks

    def _joined(self, ally: Seat, attacks: bool) -> None:
        meeting = self.meeting
        if len(meeting.hosts) < 2 or ally in meeting.hosts or ally in meeting.answered:
            return
        host, opponent = meeting.hosts if attacks else meeting.hosts[::-1]
        self.helped[ally, host] += 1
        self.helped[host, ally] += attacks and meeting.invites(host, ally)
        self.opposed[ally, opponent] += 1
        # To come is to take a favour up, whether or not the ally said yes.
        for each in self.lately:
            if (each.act, each.by, each.to) == ("favour", host, ally):
                reply = self.reply_to(each, ally)
                if reply is None or reply.act == "yes":
                    self._note(Promise(host, "invite-next", ally))

    def _settle(self, key: str, values: Values) -> list[Verdict]:
        verdicts = []
        for promise in list(self.promises):
            kept = judge(promise, self.meeting, key, values)
            if kept is not None:
                verdicts.append(Verdict(promise, kept, self.at))
            if kept is not None or is_undone(promise, key, values):
                self.promises.remove(promise)
        self.verdicts += verdicts
        self.entries += verdicts
        return verdicts
