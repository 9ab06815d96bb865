from functools import partial

from cosmic_tui.effects.shared import prospects
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import powers
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model.state import Face, Mark
from cosmic_tui.engine.public.terms import Side, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import CardShown
from cosmic_tui.engine.timing.queries import Faces
from cosmic_tui.engine.timing.windows import BeforeCards, CardsChosen, CardsTurned

graviton = Alien("graviton")
PLACE_VALUES = {"tens": 10, "ones": 1}
WILD = 1  # the value of a call made by the wild flare


def digit(place: str, value: int) -> int:
    return abs(value) // PLACE_VALUES[place] % 10 * (-1 if value < 0 else 1)


def shrink(place: str, face: Face) -> None:
    if face.is_attack:
        face.value = digit(place, face.value)


def call(c: Context, place: str, only: Side | None = None) -> Mark:
    scope = "all" if only is None else only
    label = c.proclaim("called", cards=f"{graviton.id}.of-{scope}", digit=f"{graviton.id}.{place}")
    return c.leave_mark("call", side=only, word=place, label=label)


def worth(c: Context, _: CardsChosen) -> float:
    value = prospects.laid_attack(c)
    if value is None:
        return -0.5
    if prospects.super_at_hand(c):
        return 2.0 if c.aim == "tens" else 1.0
    shrunk = prospects.odds(c, value, partial(digit, str(c.aim)))
    return 3 * (shrunk - prospects.odds(c, value))


@graviton.power(CardsChosen, aims=lambda c, _: list(PLACE_VALUES), worth=worth)
async def compress(c: Context, _: CardsChosen) -> None:
    only = None
    if await play_super(c):
        whose = await ask.word(c, c.seat, c.message("whose"), ("theirs", "mine"))
        only = c.side if whose == "mine" else other(c.side)
    if not c.zapped:
        call(c, str(c.aim), only)


graviton.super_on_request(worth=2.0)


@graviton.adjusts(Faces, "mark", "call")
def shrink_encounter_cards(c: Context, faces: Faces) -> None:
    for side, face in faces.of.items():
        if c.mark.side in (None, side):
            shrink(c.mark.word, face)


@graviton.lingering(CardShown, "call", tier=Tier.FIRST, when=lambda c, _: c.mark.side is None)
async def shrink_extra_card(c: Context, shown: CardShown) -> None:
    for played in c.encounter.played:
        if played.card == shown.card and not played.main and played.face:
            shrink(c.mark.word, played.face)


@graviton.wild(
    BeforeCards,
    when=lambda c, _: powers.holder_of(c, graviton.id) != c.opponent,
    worth=lambda c, _: (
        3 * (prospects.best_odds(c, partial(digit, "ones")) - prospects.best_odds(c))
    ),
)
async def call_ones(c: Context, _: BeforeCards) -> None:
    call(c, "ones").value = WILD


@graviton.lingering(CardsTurned, "call", tier=Tier.FIRST, when=lambda c, _: c.mark.value == WILD)
async def shrink_last(c: Context, _: CardsTurned) -> None:
    """Marks work in the order that they were left, and this one comes after a reversal."""
    c.remove_mark(c.mark)
    c.leave_mark("call", word=c.mark.word, label=c.mark.label)
