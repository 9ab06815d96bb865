"""What a bot that weighs its words says when it has the floor: whatever pays best."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain

from cosmic_tui.bots.model.board import best
from cosmic_tui.bots.talking import proposals, responses
from cosmic_tui.bots.talking.mind import Mind
from cosmic_tui.engine.public.terms import OFFENSE, Seat
from cosmic_tui.talk.remarks import Remark

WORTH_SAYING = 0.1  # of a colony
TO_A_PERSON = 0.5  # of the encounters in which it could ask one, so as not to nag
LAST_WELCOME = 3  # colonies needed; nobody brings along one who needs fewer, unless they promised
PATIENCE = 25  # remarks, before it asks the same player for a promise again


def best_remark(mind: Mind, choices: Sequence[Remark], people: Collection[Seat]) -> Remark | None:
    allowed = {each.gist for each in choices}
    inviting = next((host for host in mind.meeting.hosts if host not in mind.meeting.invited), None)
    if inviting is None:
        return next((each for each in _parley(mind, people) if each.gist in allowed), None)
    ideas = _of_a_host(mind, inviting) if mind.seat in mind.meeting.hosts else _asks(mind, inviting)
    gains = {
        remark: mind.gain(remark)
        for remark in ideas
        if remark.gist in allowed and _is_polite(mind, remark, people)
    }
    if gains and max(gains.values()) > WORTH_SAYING:
        return best(gains)
    asides = chain(proposals.warn(mind), _bookings(mind, people))
    return next((each for each in asides if each.gist in allowed), None)


def _bookings(mind: Mind, people: Collection[Seat]) -> Iterator[Remark]:
    """While it is still a welcome guest, it asks those whom it has helped for an invitation."""
    seat, ledger = mind.seat, mind.ledger
    if mind.board.needs(seat) != LAST_WELCOME:
        return
    asked = {each.gist for each in ledger.remarks[-PATIENCE:]}
    for host in mind.board.seats:
        remark = Remark(seat, "invite-next", host)
        is_earned = 2 * ledger.helped[seat, host] > ledger.opposed[seat, host]
        if is_earned and remark.gist not in asked and _is_polite(mind, remark, people):
            yield remark


def _is_polite(mind: Mind, remark: Remark, people: Collection[Seat]) -> bool:
    """It asks a player one thing in an encounter, and takes no for an answer."""
    if remark.to is None:
        return True
    if any((each.by, each.to) == (mind.seat, remark.to) for each in mind.ledger.lately):
        return False
    return remark.to not in people or mind.feels_like(f"ask {remark.to}", TO_A_PERSON)


def _parley(mind: Mind, people: Collection[Seat]) -> Iterator[Remark]:
    opponent = mind.meeting.opponent(mind.seat)
    if mind.seat not in mind.meeting.hosts or opponent is None:
        return
    last = mind.board.needs(mind.seat) <= 1 and mind.board.needs(opponent) <= 1
    remark = Remark(mind.seat, "share" if last else "negotiate", opponent)
    is_free = _is_polite(mind, remark, people) and not mind.ledger.owed(mind.seat, "strong")
    if is_free and not responses.to_negotiating(mind, opponent):
        yield remark


def _of_a_host(mind: Mind, inviting: Seat) -> Iterator[Remark]:
    """The defense waits to see whom the offense invites."""
    seat, side = mind.seat, mind.meeting.side_of(mind.seat)
    if mind.board.craves_losses() or (side != OFFENSE and inviting != seat):
        return
    if inviting == seat:
        yield Remark(seat, "strong")
    for other in mind.board.seats:
        if other in mind.meeting.hosts or not mind.believes(other):
            continue
        if inviting == seat and proposals.is_free(mind, other) and not mind.resents(other):
            crowned = mind.would_crown(other, side)
            yield (
                Remark(seat, "share", other)
                if crowned
                else Remark(seat, "join-me", other, why=side)
            )
        # Nobody stands aside from the game's last fight.
        is_last = mind.would_crown(seat, side) or mind.would_crown(other, OFFENSE)
        if inviting != mind.meeting.offense and not is_last:
            yield Remark(seat, "stay-out", other)


def _asks(mind: Mind, host: Seat) -> Iterator[Remark]:
    side = mind.meeting.side_of(host)
    if side != OFFENSE or mind.resents(host) or mind.ledger.owed(mind.seat, "join"):
        return
    if mind.would_crown(mind.seat, side):
        yield Remark(mind.seat, "share", host)
    elif mind.board.needs(mind.seat) > 2 and not responses.to_joining(mind, host):
        yield Remark(mind.seat, "invite-me", host)
