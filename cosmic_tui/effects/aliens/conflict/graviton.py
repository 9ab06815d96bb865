from functools import partial

from msgspec import Struct

from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import powers
from cosmic_tui.engine.advice import prospects
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model.state import Face
from cosmic_tui.engine.public.terms import Side, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import CardShown
from cosmic_tui.engine.timing.queries import AsRevealed
from cosmic_tui.engine.timing.windows import BeforeCards, CardsChosen, CardsTurned


class Call(Struct, frozen=True):
    place: str
    only: Side | None = None
    wild: bool = False


graviton = Alien("graviton")
called = graviton.mark("call", Call)
PLACE_VALUES = {"tens": 10, "ones": 1}


def digit(place: str, value: int) -> int:
    return abs(value) // PLACE_VALUES[place] % 10 * (-1 if value < 0 else 1)


def shrink(place: str, face: Face) -> None:
    if face.is_attack:
        face.value = digit(place, face.value)


def call(c: Context, made: Call) -> None:
    cards, place = f"{graviton.id}.of-{made.only or 'all'}", f"{graviton.id}.{made.place}"
    c.leave(called, made, label=c.proclaim("called", cards=cards, digit=place))


def worth(c: Context, _: CardsChosen) -> float:
    value = prospects.laid_attack(c)
    if value is None:
        return -0.5
    if prospects.super_at_hand(c):
        return 2.0 if c.aim == "tens" else 1.0
    shrunk = prospects.odds(c, value, partial(digit, str(c.aim)))
    return (-3 if prospects.low_total_wins(c) else 3) * (shrunk - prospects.odds(c, value))


def best_to_shrink(c: Context) -> str:
    return "mine" if prospects.low_total_wins(c) else "theirs"


@graviton.power(CardsChosen, aims=lambda c, _: list(PLACE_VALUES), worth=worth)
async def compress(c: Context, _: CardsChosen) -> None:
    only = None
    if await play_super(c):
        usual = partial(best_to_shrink, c)
        whose = await ask.word(c, c.seat, c.message("whose"), ("theirs", "mine"), usual)
        only = c.side if whose == "mine" else other(c.side)
    call(c, Call(str(c.aim), only))


graviton.super_on_request(worth=2.0)


@graviton.adjusts(AsRevealed, called)
def shrink_encounter_cards(c: Context, faces: AsRevealed) -> None:
    for side, face in faces.of.items():
        if c.read(called).only in (None, side):
            shrink(c.read(called).place, face)


@graviton.lingering(
    CardShown, called, tier=Tier.FIRST, when=lambda c, _: c.read(called).only is None
)
async def shrink_extra_card(c: Context, shown: CardShown) -> None:
    for played in c.encounter.played:
        if played.card == shown.card and not played.main and played.face:
            shrink(c.read(called).place, played.face)


@graviton.wild(
    BeforeCards,
    when=lambda c, _: powers.holder_of(c, graviton.id) != c.opponent,
    worth=lambda c, _: (
        3 * (prospects.best_odds(c, partial(digit, "ones")) - prospects.best_odds(c))
    ),
)
async def call_ones(c: Context, _: BeforeCards) -> None:
    call(c, Call("ones", wild=True))


@graviton.lingering(CardsTurned, called, tier=Tier.FIRST, when=lambda c, _: c.read(called).wild)
async def shrink_last(c: Context, _: CardsTurned) -> None:
    """Marks work in the order that they were left, and this one comes after a reversal."""
    c.remove_mark(c.mark)
    c.leave(called, Call(c.read(called).place), label=c.mark.label)
