"""What a bot says when it has the floor: before an invitation, and before cards are chosen."""

from collections.abc import Collection, Iterator

from cosmic_tui.bots.talking import responses
from cosmic_tui.bots.talking.conduct import amended_guests
from cosmic_tui.bots.talking.mind import Mind
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, Seat
from cosmic_tui.talk.choices import leaders
from cosmic_tui.talk.promises import is_strong
from cosmic_tui.talk.remarks import Remark

# How often it bothers, for one who chatters all the time.
ASKS = 0.3
PITCHES = 0.35
BOASTS = 0.5
PARLEYS = 0.55
WARNS = 0.5
EAGER = 0.3  # appeal, from which it asks to be invited
TO_A_PERSON = 1.8  # times as often
RECENTLY = 10  # remarks, within which nobody warns of a leader again
ASKING = ("invite-me", "share")


def wishes(mind: Mind, people: Collection[Seat]) -> Iterator[Remark]:
    """The dearest first. It turns to people before bots, since they are there to be talked to."""
    meeting = mind.meeting
    inviting = next((host for host in meeting.hosts if host not in meeting.invited), None)
    if inviting is None:
        if mind.seat in meeting.hosts:
            yield from _parley(mind)
    elif inviting == mind.seat:
        yield from _pitch(mind, people)
    elif mind.seat not in meeting.hosts:
        yield from warn(mind)
        yield from _ask(mind, inviting, people)


def _ask(mind: Mind, host: Seat, people: Collection[Seat]) -> Iterator[Remark]:
    ledger, side = mind.ledger, mind.meeting.side_of(host)
    if ledger.has_said(mind.seat, *ASKING) or ledger.owed(mind.seat, "join"):
        return
    asked = any(each.act in ASKING and each.to == host for each in ledger.lately)
    often = (
        ASKS * (TO_A_PERSON if host in people else 1.0) * (0.3 if asked or side == DEFENSE else 1.0)
    )
    if side == DEFENSE and host not in people:
        return  # A bot asks everyone to its defense anyway.
    if not mind.feels_like(f"ask {side}", often) or mind.resents(host):
        return
    if mind.would_crown(mind.seat, side):
        yield Remark(mind.seat, "share", host)
    elif mind.appeal(host) > EAGER and not responses.to_joining(mind, host):
        yield Remark(mind.seat, "invite-me", host)


def warn(mind: Mind) -> Iterator[Remark]:
    ledger, offense = mind.ledger, mind.meeting.offense
    if offense in mind.meeting.invited or not mind.feels_like("warn", WARNS):
        return
    warned = [each.about for each in ledger.remarks[-RECENTLY:] if each.act == "stop-leader"]
    if any(each.to == offense for each in ledger.owed(mind.seat, "join")):
        return
    if offense not in warned and offense in leaders(mind.sight.view, mind.seat):
        yield Remark(mind.seat, "stop-leader", about=offense)


def _pitch(mind: Mind, people: Collection[Seat]) -> Iterator[Remark]:
    seat = mind.seat
    side = mind.meeting.side_of(seat)
    listeners = any(each not in mind.meeting.hosts for each in people)
    often = PITCHES * (TO_A_PERSON if listeners else 1.0) * (0.7 if side == DEFENSE else 1.0)
    if not mind.feels_like(f"pitch {side}", often) or mind.board.craves_losses():
        return
    guests = amended_guests(mind, responses.wanted_guests(mind))
    open_to_it = [each for each in guests if is_free(mind, each) and mind.believes(each)]
    if open_to_it and mind.feels_like("boast", BOASTS) and _would_boast(mind):
        yield Remark(seat, "strong")
    if not open_to_it:
        yield from _warn_off(mind, guests, people)
        return
    guest = max(open_to_it, key=lambda each: (each in people, mind.roll(f"guest {each}")))
    if mind.would_crown(guest, side):
        yield Remark(seat, "share", guest)
    elif side == DEFENSE and _would_owe(mind, guest):
        yield Remark(seat, "favour", guest)
    else:
        yield Remark(seat, "join-me", guest, why=side)


def is_free(mind: Mind, guest: Seat) -> bool:
    """As far as the table can see, that player has ships to send and no promise in the way."""
    owed = mind.ledger.owed
    keeps_away = any(each.to != mind.seat for each in owed(guest, "stay-out"))
    shuns = any(each.about == mind.seat for each in owed(guest, "shun"))
    return mind.board.spare_ships(guest) > 0 and not (owed(guest, "join") or keeps_away or shuns)


def _warn_off(mind: Mind, guests: list[Seat], people: Collection[Seat]) -> Iterator[Remark]:
    """An offense asks one whom it leaves out not to help the defense."""
    if mind.seat != mind.meeting.offense or not mind.feels_like("warn off", 0.5):
        return
    left_out = [each for each in mind.board.seats if each not in (*guests, *mind.meeting.hosts)]
    if left_out and mind.board.needs(mind.seat) > 1:
        other = max(left_out, key=lambda each: (each in people, mind.memory.regard(each)))
        yield Remark(mind.seat, "stay-out", other)


def _would_boast(mind: Mind) -> bool:
    holds = any(map(is_strong, mind.hand))
    return (holds or mind.would_lie("strong", None)) and mind.player.high_wins(mind.sight)


def _would_owe(mind: Mind, guest: Seat) -> bool:
    if mind.ledger.owed(mind.seat, "invite-next") or not mind.feels_like("favour", 0.5):
        return False
    return mind.board.needs(guest) > 2 or mind.would_lie("invite-next", guest)


def _parley(mind: Mind) -> Iterator[Remark]:
    opponent = mind.meeting.opponent(mind.seat)
    spoken = any(each.act in ("negotiate", "share") for each in mind.ledger.lately[-2:])
    if opponent is None or spoken or mind.ledger.owed(mind.seat, "strong"):
        return
    allied = OFFENSE in mind.meeting.answered.values()
    if not mind.feels_like("parley", PARLEYS * (0.4 if allied else 1.0)):
        return
    if not responses.to_negotiating(mind, opponent):
        last = mind.board.needs(mind.seat) <= 1 and mind.board.needs(opponent) <= 1
        yield Remark(mind.seat, "share" if last else "negotiate", opponent)
