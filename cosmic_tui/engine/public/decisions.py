"""Questions and answers, as data.

Every answer is a list of option ids, between `least` and `most` of them, each at most
`Option.limit` times. The kind only says how a question is best shown.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.public.terms import Place, Seat

DecisionKind = Literal["one", "several", "number", "name-card", "distribute", "deal"]
TermKind = Literal["card", "any-card", "colony", "favour", "station"]
PASS = "pass"
FAILURE_COST = 3  # ships that each party loses when a deal fails


class AnswerError(Exception):
    """The answer was refused, and nothing changed."""


class StaleAnswer(AnswerError):
    """Its question is not open, or is answered already."""


class IllegalAnswer(AnswerError):
    """Its question does not allow it."""


class Term(Struct, frozen=True, gc=False):
    """One thing that a party to a deal hands another.

    `what` is a card, a station, a planet, or the card that allows a favour. "any-card" is a card
    of the giver's choice. A colony is picked once for each ship that founds it.
    """

    kind: TermKind
    giver: Seat
    taker: Seat
    what: str = ""

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.giver}:{self.taker}:{self.what}"


class Option(Struct, frozen=True, omit_defaults=True, gc=False):
    id: str
    label: Message
    card: str | None = None  # what it refers to, so that it can be picked on the board
    place: Place | None = None
    seat: Seat | None = None
    limit: int = 1
    secret: bool = False  # offering it tells of a hidden card
    anytime: bool = False  # it will be offered again at the next safe point
    worth: float = 0.0  # the card's own hint: above 0 is worth doing, 1 clearly so, 3 decisive
    term: Term | None = None
    futile: bool = False  # it does nothing, for a secret reason


class Decision(Struct, omit_defaults=True, gc=False):
    """`prompt.key` is its topic, and is stable."""

    seat: Seat
    kind: DecisionKind
    prompt: Message
    options: list[Option]
    default: list[str]  # always legal; passes in a window, refuses a deal
    least: int = 1
    most: int = 1
    source: str | None = None  # the card that asks, if a card does
    secret: bool = False  # its options or its answer must be hidden from the others
    window: str | None = None  # set where this is a chance to use something: the moment's name
    parties: tuple[Seat, ...] = ()  # of a deal
    seconds: int = 0  # the printed time for a deal
    id: int = 0
    colonies: int = 1  # the most that each party may gain by a deal

    @property
    def forced(self) -> bool:
        """Its default is its only answer."""
        options, count = self.options, self.most
        if self.least != count:
            return False
        if len(options) <= 1 or count == 0:
            return True
        return len(options) <= count == sum([option.limit for option in options])

    def option(self, option_id: str) -> Option:
        return next(option for option in self.options if option.id == option_id)

    def answer(self, *picks: str) -> "Answer":
        return Answer(self.id, list(picks))

    def allows(self, picks: Sequence[str]) -> bool:
        try:
            self.check(picks)
        except IllegalAnswer:
            return False
        return True

    def check(self, picks: Sequence[str]) -> None:
        """Raise `IllegalAnswer` unless these picks answer the question."""
        if not self.least <= len(picks) <= self.most:
            raise IllegalAnswer(f"pick from {self.least} to {self.most}, not {len(picks)}")
        if self.kind == "deal":
            self._check_deal(picks)
            return
        if len(picks) == 1:
            for option in self.options:
                if option.id == picks[0] and option.limit:
                    return
        limits = {option.id: option.limit for option in self.options} if picks else {}
        for pick in picks:
            left = limits.get(pick, 0)
            if not left:
                raise IllegalAnswer(f"{pick!r} is not on offer, or not that often")
            limits[pick] = left - 1

    def _check_deal(self, picks: Sequence[str]) -> None:
        options = {option.id: option for option in self.options}
        colonies: Counter[Seat] = Counter()
        cards: Counter[Seat] = Counter()
        named: Counter[tuple[Seat, str]] = Counter()
        for pick, times in Counter(picks).items():
            term = parse_term(pick)
            if term.kind == "card" and term.giver != self.seat:
                # Only its giver's own answer can vouch for a named card.
                pick = Term("any-card", term.giver, term.taker).id
            if pick not in options or times > options[pick].limit:
                raise IllegalAnswer(f"{term.id!r} is not on offer, or not that often")
            if term.kind == "colony":
                colonies[term.taker] += 1
            elif term.kind in ("card", "any-card"):
                cards[term.giver] += times
                named[term.giver, term.what] += times
                held = options[Term("any-card", term.giver, term.taker).id].limit
                if cards[term.giver] > held or named[term.giver, term.what] > options[pick].limit:
                    raise IllegalAnswer("that is more cards than their giver holds")
        if any(count > self.colonies for count in colonies.values()):
            most = "one colony" if self.colonies == 1 else f"{self.colonies} colonies"
            raise IllegalAnswer(f"a player gains {most} at most")
        if picks and all(parse_term(pick).kind == "favour" for pick in picks):
            raise IllegalAnswer("a card or a colony has to change hands")


class Answer(Struct, frozen=True, gc=False):
    """A deal is made when every party answers with the same picks; no picks refuses it."""

    decision: int
    picks: list[str]


class Beat(Struct, frozen=True):
    """A window is about to open in which a hidden card might be played.

    Whether there is a beat never depends on who holds what.
    """

    window: str
    prompt: Message
    by: Seat | None  # it opens inside a use that this player chose to make


@lru_cache(maxsize=4096)
def parse_term(term_id: str) -> Term:
    match term_id.split(":"):
        case [
            "card" | "any-card" | "colony" | "favour" | "station" as kind,
            giver,
            taker,
            what,
        ] if (
            len(giver) == len(taker) == 1
            and (giver + taker).isascii()
            and (giver + taker).isdigit()
        ):
            return Term(kind, int(giver), int(taker), what)
    raise IllegalAnswer(f"{term_id!r} is not a term of a deal")
