"""What has been said and done at the table, as far as it bears on a forecast."""

from collections.abc import Iterator
from statistics import fmean
from typing import Literal, NamedTuple

from msgspec import Struct

from cosmic_tui.engine.public.terms import Seat, Side, other
from cosmic_tui.talk.ledger import Ledger
from cosmic_tui.talk.promises import CARD_DEEDS

USUAL_REFUSALS = 0.25  # of invitations to an attack, before any is answered
TABLE_WEIGHT = 0.5  # of another's answer, in judging a player: a table has its own manners


class Hearsay(Struct, frozen=True):
    # By main player: "negotiate" or "strong" if promised, "fight" for turning down a parley,
    # and "liar" too for one who has broken such a promise before.
    cards: dict[Seat, list[str]] = {}
    # By other player, from 0 to 1: how often they refuse to join an attack. It tells one who
    # weighs each move from one who goes along, and the two differ in much else.
    choosiness: dict[Seat, float] = {}

    def choosy(self, seat: Seat) -> float:
        """Beyond the usual, so that it is 0 where nothing is known."""
        return self.choosiness.get(seat, USUAL_REFUSALS) - USUAL_REFUSALS

    def company(self) -> float:
        """The same of the others on the whole, in steps of a tenth."""
        return round(fmean(map(self.choosy, self.choosiness)), 1) if self.choosiness else 0.0

    def saying(self, seat: Seat, word: str) -> "Hearsay":
        return Hearsay(self.cards | {seat: [word]}, self.choosiness)


class Word(NamedTuple):
    """Something said that bears on whether a player will join a side."""

    seat: Seat
    side: Side
    sense: Literal["coming", "away", "asked", "unwilling", "defiant", "boast", "denounced"]


def hearsay(talk: Ledger | None, listener: Seat, seats: range) -> Hearsay:
    if talk is None:
        return Hearsay()
    cards: dict[Seat, list[str]] = {}
    for promise in talk.promises:
        if promise.deed in CARD_DEEDS:
            cards.setdefault(promise.by, []).append(promise.deed)
    for verdict in talk.verdicts:
        by = verdict.promise.by
        if by in cards and verdict.promise.deed in CARD_DEEDS and not verdict.kept:
            cards[by].append("liar")
    for remark in talk.lately:
        if remark.act == "no" and remark.why == "fight":
            cards.setdefault(remark.by, []).append("fight")
    others = [seat for seat in seats if seat != listener]
    return Hearsay(cards, {seat: _choosiness(talk, seat, others) for seat in others})


def _choosiness(talk: Ledger, seat: Seat, table: list[Seat]) -> float:
    refused, courted = 2 * USUAL_REFUSALS, 2.0
    for each in table:
        weight = 1.0 if each == seat else TABLE_WEIGHT
        refused += weight * (talk.courted[each] - talk.came[each])
        courted += weight * talk.courted[each]
    return refused / courted


def words(talk: Ledger | None, seats: range) -> frozenset[Word]:
    """Of this encounter."""
    if talk is None:
        return frozenset()
    return frozenset([*_promised(talk), *_remarked(talk, seats)])


def _promised(talk: Ledger) -> Iterator[Word]:
    meeting = talk.meeting
    for promise in talk.promises:
        host = promise.about if promise.deed == "shun" else promise.to
        if promise.deed in ("join", "shun", "stay-out") and host in meeting.hosts:
            side = meeting.side_of(host)
            side = other(side) if promise.deed == "stay-out" else side
            yield Word(promise.by, side, "coming" if promise.deed == "join" else "away")


def _remarked(talk: Ledger, seats: range) -> Iterator[Word]:
    side_of = talk.meeting.side_of
    for remark in talk.lately:
        listeners = seats if remark.to is None else [remark.to]
        match remark.act, remark.answers:
            case "join-me" | "favour", _:
                yield from (Word(seat, side_of(remark.by), "asked") for seat in listeners)
            case "strong", _:
                yield from (Word(seat, side_of(remark.by), "boast") for seat in seats)
            case "stop-leader", _ if remark.about in talk.meeting.hosts:
                yield from (Word(seat, side_of(remark.about), "denounced") for seat in seats)
            case "no", "join-me" | "favour":
                yield Word(remark.by, side_of(remark.to), "unwilling")
            case "no", "stay-out":
                yield Word(remark.by, other(side_of(remark.to)), "defiant")
