"""The few things worth saying at a moment. They rest on public facts alone."""

from collections.abc import Iterator

from cosmic_tui.engine.public.terms import OFFENSE, Phase, Seat
from cosmic_tui.engine.public.views import View
from cosmic_tui.talk.ledger import Ledger
from cosmic_tui.talk.remarks import Remark

IN_SIGHT = 2  # colonies short of the goal, from where a player counts as a leader
MOST_LEADERS = 2
_ALLYING = (Phase.LAUNCH, Phase.ALLIANCE)


def choices(ledger: Ledger, view: View, seat: Seat) -> list[Remark]:
    """The most pressing first. Each can be said once in an encounter."""
    if view.winners is not None or view.encounter is None:
        return []
    moment = Moment(ledger, view)
    replies = [reply for asked in moment.awaiting(seat) for reply in (asked.yes(), asked.no())]
    said = {each.gist for each in ledger.lately if each.by == seat}
    fresh = [each for each in moment.openings(seat) if each.gist not in said]
    return [*replies, *fresh]


def leaders(view: View, behind: Seat) -> list[Seat]:
    """The one or two who are ahead of all others and of that seat, once the end is in sight."""
    least = min(player.needs for player in view.players)
    ahead = [player.seat for player in view.players if player.needs == least]
    few = len(ahead) <= MOST_LEADERS and behind not in ahead
    return ahead if few and least <= IN_SIGHT else []


class Moment:
    def __init__(self, ledger: Ledger, view: View) -> None:
        self._ledger, self._view = ledger, view
        self._meeting = meeting = ledger.meeting
        self._seats = range(len(view.players))
        self._hosts = meeting.hosts if meeting.defense is not None else []
        self._onlookers = [seat for seat in self._seats if seat not in meeting.hosts]
        self._allying = bool(self._hosts) and meeting.launched and view.phase in _ALLYING
        self._planning = bool(self._hosts) and view.phase is Phase.PLANNING and not meeting.revealed

    def awaiting(self, seat: Seat) -> list[Remark]:
        """The proposals that it can still answer, the latest first."""
        return [each for each in reversed(self._ledger.put_to(seat)) if self._stands(each)]

    def openings(self, seat: Seat) -> Iterator[Remark]:
        others = [each for each in self._seats if each != seat]
        if seat in self._hosts:
            yield from self._of_a_host(seat, others)
        else:
            asks = (Remark(seat, act, host) for act in ("share", "invite-me") for host in others)
            yield from filter(self._stands, asks)
        if self._allying:
            for leader in leaders(self._view, seat):
                yield Remark(seat, "stop-leader", about=leader)
        yield from filter(self._stands, (Remark(seat, "invite-next", each) for each in others))
        yield from (Remark(seat, act, each) for act in ("thanks", "threat") for each in others)

    def _of_a_host(self, seat: Seat, others: list[Seat]) -> Iterator[Remark]:
        for act in ("share", "negotiate", "join-me", "favour", "stay-out"):
            standing = [each for to in others if self._stands(each := Remark(seat, act, to))]
            if len(standing) > 1 and act in ("join-me", "stay-out"):
                yield Remark(seat, act)
            yield from standing
        if (self._allying or self._planning) and not self._has_laid(seat):
            yield Remark(seat, "strong")

    def _stands(self, proposal: Remark) -> bool:
        """It is not too early or too late for what is proposed to one player."""
        by, to, meeting = proposal.by, proposal.to, self._meeting
        if to is None:
            return False
        match proposal.act:
            case "invite-me":
                return self._will_invite(to) and by in self._onlookers
            case "invite-next":
                at_hand = to == meeting.offense and self._will_invite(to) and by in self._onlookers
                owed = any(each.to == by for each in self._ledger.owed(to, "invite-next"))
                return not (at_hand or owed)
            case "join-me" | "favour":
                return self._may_join(to, by)
            case "stay-out":
                return by in self._hosts and self._may_join(to, meeting.opponent(by))
            case "negotiate":
                return self._face_off(by, to) and not self._ledger.owed(by, "negotiate")
            case "share":
                return self._can_share(by, to)
        return proposal.act == "stop-leader" and self._allying and to not in meeting.answered

    def _will_invite(self, host: Seat) -> bool:
        return self._allying and host in self._hosts and host not in self._meeting.invited

    def _may_join(self, guest: Seat, host: Seat | None) -> bool:
        meeting = self._meeting
        if not self._allying or host is None or host not in self._hosts:
            return False
        free = guest in self._onlookers and guest not in meeting.answered
        return free and (host not in meeting.invited or meeting.invites(host, guest))

    def _face_off(self, first: Seat, second: Seat) -> bool:
        return self._planning and {first, second} == set(self._hosts) and not self._has_laid(first)

    def _has_laid(self, seat: Seat) -> bool:
        encounter = self._view.encounter
        return encounter is not None and any(
            played.main for played in encounter.side(self._meeting.side_of(seat)).cards
        )

    def _can_share(self, by: Seat, to: Seat) -> bool:
        view, encounter = self._view, self._view.encounter
        if encounter is None or max(view.players[s].needs for s in (by, to)) > 1:
            return False
        if self._face_off(by, to):
            return not self._ledger.owed(by, "negotiate")
        host, guest = (by, to) if by == self._meeting.offense else (to, by)
        planet = next((each for each in view.planets if each.id == encounter.planet), None)
        return (
            host == self._meeting.offense
            and self._will_invite(host)
            and guest in self._onlookers
            and encounter.colonising == OFFENSE
            and planet is not None
            and {host, guest} <= set(planet.winners)
        )
