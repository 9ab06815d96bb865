"""Offers and counter-offers. The engine hears only the terms agreed, or the failure."""

from collections import Counter
from contextlib import suppress

from msgspec import Struct

from cosmic_tui.bots import Reply
from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.public.decisions import Decision, IllegalAnswer, Term, parse_term
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.protocol import Talks
from cosmic_tui.table.timing import Countdown

MOST_ROUNDS = 12  # replies by one bot, after which it walks away


class Proposal(Struct, frozen=True, forbid_unknown_fields=True):
    """The offer on the table, as a save holds it."""

    terms: list[str]
    accepted: list[Seat]  # its maker first


class Haggle:
    def __init__(self, decisions: list[Decision], seconds: float | None) -> None:
        self.decisions = {decision.seat: decision for decision in decisions}
        self.clock = None if seconds is None else Countdown(seconds)
        self.number = 0
        self.by: Seat | None = None
        self.terms: list[str] = []
        self.accepted: list[Seat] = []
        self.remark: Message | None = None
        self.failed = False
        self._rounds: Counter[Seat] = Counter()
        self._replied: set[Seat] = set()  # bots that have had their say on these terms
        self._countered: set[Seat] = set()  # bots that have made an offer since a person spoke

    @property
    def agreed(self) -> bool:
        return len(self.accepted) == len(self.decisions)

    @property
    def proposal(self) -> Proposal | None:
        return Proposal(self.terms, list(self.accepted)) if self.terms else None

    @property
    def public_terms(self) -> list[str]:
        """As the table hears them, with no card named."""
        terms = map(parse_term, self.terms)
        return sorted(
            (Term("any-card", t.giver, t.taker) if t.kind == "card" else t).id for t in terms
        )

    def restore(self, proposal: Proposal) -> None:
        """Whoever could no longer keep those terms is left out."""
        for seat in proposal.accepted:
            if proposal.terms and seat in self.decisions:
                with suppress(IllegalAnswer):
                    self.offer(seat, proposal.terms)

    def offer(self, seat: Seat, terms: list[str]) -> None:
        """Raises `IllegalAnswer` for terms that this seat could not keep."""
        self.decisions[seat].check(terms)
        if sorted(terms) != self.terms:
            self.number += 1
            self.by = seat
            self.terms = sorted(terms)
            self.accepted = []
            self.remark = None
            self._replied.clear()
        self.accept(seat)

    def accept(self, seat: Seat) -> None:
        self.decisions[seat].check(self.terms)
        if seat not in self.accepted:
            self.accepted.append(seat)

    def person_spoke(self) -> None:
        self._replied.clear()
        self._countered.clear()

    def next_bot(self, bots: list[Seat]) -> Seat | None:
        due = [seat for seat in bots if seat not in self.accepted and seat not in self._replied]
        return min(due, key=self._rounds.__getitem__, default=None)

    def hear(self, bot: Seat, reply: Reply, *, people: bool) -> None:
        """With people at the talks, each bot counters once and then lets them speak."""
        self._rounds[bot] += 1
        if reply.accept and self.terms:
            self.accept(bot)
        elif not reply.counter or self._rounds[bot] > MOST_ROUNDS:
            self.failed = True
        elif not (people and bot in self._countered):
            self._countered.add(bot)
            self.offer(bot, reply.counter)
        self._replied.add(bot)
        self.remark = reply.reason

    def shown(self, *, to_party: bool) -> Talks:
        terms, remark = (self.terms, self.remark) if to_party else (self.public_terms, None)
        return Talks(list(self.decisions), self.number, self.by, terms, list(self.accepted), remark)
