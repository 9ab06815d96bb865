"""How what was said changes what a bot does. No promise is worth the game."""

from collections.abc import Sequence

from cosmic_tui.bots.talking.mind import Mind
from cosmic_tui.catalog.schema import Card
from cosmic_tui.engine.public.terms import OFFENSE, Seat, Side
from cosmic_tui.talk.promises import Promise, is_strong
from cosmic_tui.talk.remarks import STRONG_ATTACK, Remark

SLIGHT = 0.1  # a sway that is not worth a second thought
AWED = 0.7  # trust, from which it does not fight a strong card with a weak one
HOPE = 4  # points by which its best may fall short of a strong card, for it still to fight


def amended_guests(mind: Mind, guests: Sequence[Seat]) -> list[Seat]:
    """Those whom it would invite anyway, less its enemies, and as it has said that it would."""
    side = mind.meeting.side_of(mind.seat)
    said = [each for each in mind.ledger.lately if each.by == mind.seat]
    unwanted = {each.to for each in said if each.act == "stay-out" or _turns_away(each)}
    if side == OFFENSE and mind.board.needs(mind.seat) > 1:
        unwanted |= {each.about for each in said if each.act != "no"}
        unwanted |= {guest for guest in guests if mind.resents(guest)}
    kept = [guest for guest in guests if guest not in unwanted]
    asked = [each.to for each in said if each.act in ("join-me", "favour", "share")]
    kept += [guest for guest in asked if guest is not None and guest not in kept]
    for promise in mind.ledger.owed(mind.seat, "invite", "invite-next"):
        guest = promise.to
        if guest is None or guest in kept or (promise.deed == "invite-next" and side != OFFENSE):
            continue
        crowns = mind.would_crown(guest, side)
        shares = promise.deed == "invite" and mind.would_crown(mind.seat, side)
        if (shares or not crowns) and not _reneges(mind, promise, guest):
            kept.append(guest)
    return kept


def _turns_away(reply: Remark) -> bool:
    return reply.act == "no" and reply.answers in ("invite-me", "share")


def _reneges(mind: Mind, promise: Promise, guest: Seat) -> bool:
    return mind.is_ahead(guest) and mind.would_lie(promise.deed, guest)


def amended_side(mind: Mind, sides: Sequence[Side], own: Side | None) -> Side | None:
    """`own` is what it would do at a silent table."""
    meeting = mind.meeting
    hosts = {
        meeting.side_of(host): host for host in meeting.hosts if meeting.side_of(host) in sides
    }
    sways = {side: mind.sway(host) for side, host in hosts.items()}
    promises = mind.ledger.owed(mind.seat, "join", "stay-out", "shun")
    refused = [side for side, host in hosts.items() if _has_refused(mind, host)]
    if not promises and not refused and all(abs(sway) < SLIGHT for sway in sways.values()):
        return own
    if mind.game_at_stake():
        return own
    keenness = {side: mind.keenness(host) for side, host in hosts.items()}
    plain: dict[Side | None, float] = {None: 0.0, **{side: keenness[side] for side in hosts}}
    swayed = plain | {side: keenness[side] + sways[side] for side in hosts}
    wish = max(swayed, key=swayed.__getitem__)
    if wish == max(plain, key=plain.__getitem__):
        wish = own
    allowed = [side for side in swayed if side not in refused]
    for promise in promises:
        keeping = [side for side in allowed if _keeps(mind, promise, side)]
        if keeping and not (wish not in keeping and mind.would_lie(promise.deed, promise.to)):
            allowed = keeping
    return wish if wish in allowed else max(allowed, key=swayed.__getitem__)


def _has_refused(mind: Mind, host: Seat) -> bool:
    """A no for the sake of the other side holds only if that side has invited it."""
    courted = mind.meeting.invites(mind.meeting.opponent(host), mind.seat)
    return mind.has_denounced(host) or any(
        (each.by, each.act, each.to) == (mind.seat, "no", host)
        and each.answers in ("join-me", "favour")
        and (courted or each.why != "elsewhere")
        for each in mind.ledger.lately
    )


def _keeps(mind: Mind, promise: Promise, side: Side | None) -> bool:
    meeting = mind.meeting
    if promise.deed == "join":
        return side == meeting.side_of(promise.to)
    shunned = promise.about if promise.deed == "shun" else meeting.opponent(promise.to)
    return side != meeting.side_of(shunned)


def narrowed_cards(mind: Mind, cards: Sequence[Card], *, cheats: bool) -> list[Card]:
    """Those that it chooses its encounter card from."""
    attacks = sorted((card for card in cards if card.kind == "attack"), key=lambda c: c.value)
    negotiates = [card for card in cards if card.kind == "negotiate"]
    if mind.ledger.owed(mind.seat, "negotiate"):
        # It expects a negotiate, which the least attack beats.
        return (attacks[:1] if cheats else negotiates) or list(cards)
    if mind.ledger.owed(mind.seat, "strong"):
        return list(filter(is_strong, cards)) or list(cards)
    if _is_outgunned(mind, attacks):
        return negotiates or attacks[:1] or list(cards)
    return list(cards)


def _is_outgunned(mind: Mind, attacks: Sequence[Card]) -> bool:
    board, opponent = mind.board, mind.meeting.opponent(mind.seat)
    if opponent is None or not mind.ledger.owed(opponent, "strong"):
        return False
    if mind.memory.trust(opponent) < AWED or min(map(board.needs, board.seats)) <= 1:
        return False
    own, other = (board.encounter.side(mind.meeting.side_of(s)) for s in (mind.seat, opponent))
    lead = sum(own.ships.values()) - sum(other.ships.values())
    best = attacks[-1].value if attacks else 0
    return best + lead + HOPE < STRONG_ATTACK and mind.player.high_wins(mind.sight)
