"""What has been said in this encounter, as far as it bears on a forecast."""

from msgspec import Struct

from cosmic_tui.engine.public.terms import Seat, Side, other
from cosmic_tui.talk.ledger import Ledger
from cosmic_tui.talk.promises import CARD_DEEDS


class Hearsay(Struct, frozen=True):
    # By main player: "negotiate" or "strong" if promised, "fight" for turning down a parley,
    # and "liar" too for one who has broken such a promise before.
    cards: dict[Seat, list[str]] = {}
    sides: dict[Seat, dict[Side, int]] = {}  # 1 for a promise to join, -1 for one to stay away


def hearsay(talk: Ledger | None) -> Hearsay:
    heard = Hearsay()
    if talk is None:
        return heard
    meeting = talk.meeting
    for promise in talk.promises:
        host = promise.about if promise.deed == "shun" else promise.to
        if promise.deed in CARD_DEEDS:
            heard.cards.setdefault(promise.by, []).append(promise.deed)
        elif promise.deed in ("join", "shun", "stay-out") and host in meeting.hosts:
            side = meeting.side_of(host)
            side = other(side) if promise.deed == "stay-out" else side
            heard.sides.setdefault(promise.by, {})[side] = 1 if promise.deed == "join" else -1
    for verdict in talk.verdicts:
        by = verdict.promise.by
        if by in heard.cards and verdict.promise.deed in CARD_DEEDS and not verdict.kept:
            heard.cards[by].append("liar")
    for remark in talk.lately:
        if remark.act == "no" and remark.why == "fight":
            heard.cards.setdefault(remark.by, []).append("fight")
    return heard
