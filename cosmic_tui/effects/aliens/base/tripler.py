from math import ceil

from cosmic_tui.effects.shared.marks import ForSide
from cosmic_tui.engine import combat
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model.state import Face
from cosmic_tui.engine.public.terms import other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SuperChance
from cosmic_tui.engine.timing.queries import AsRevealed
from cosmic_tui.engine.timing.windows import Revealed

tripler = Alien("tripler")
thrice = tripler.mark("thrice", ForSide)  # the highest attack that is tripled
cut_down = tripler.side_mark("cut")


@tripler.power(
    Revealed, when=lambda c, _: combat.own_face(c).is_attack and combat.as_revealed(c, c.side)
)
async def adjust(c: Context, _: Revealed) -> None:
    limit = c.number("super_max_tripled" if await play_super(c) else "max_tripled")
    c.leave(thrice, ForSide(c.side, limit))


@tripler.adjusts(AsRevealed, thrice)
def triple_or_third(c: Context, faces: AsRevealed) -> None:
    face, factor = faces.of[c.read(thrice).side], c.number("factor")
    if face.is_attack:
        is_low = face.value <= c.read(thrice).amount
        face.value = face.value * factor if is_low else ceil(face.value / factor)


def just_too_high(c: Context, _: SuperChance) -> bool:
    return c.number("max_tripled") < combat.own_face(c).value <= c.number("super_max_tripled")


tripler.super_on_request(when=just_too_high, worth=2.0)


def is_high(c: Context, face: Face | None) -> bool:
    return face is not None and face.is_attack and face.value >= c.number("wild_min_attack")


def third(c: Context, face: Face) -> int:
    return ceil(face.value / c.number("wild_divisor"))


def cutting_worth(c: Context, _: Revealed) -> float:
    face = present(combat.as_revealed(c, other(c.side)))
    if face != combat.opposing_face(c):
        return -0.5  # other effects are at work on it, and might favour a low card
    return hints.swing(c, c.side, third(c, face) - face.value, other(c.side))


@tripler.wild(
    Revealed,
    when=lambda c, _: is_high(c, combat.as_revealed(c, other(c.side))),
    worth=cutting_worth,
)
async def cut(c: Context, _: Revealed) -> None:
    c.leave(cut_down, other(c.side))


@tripler.adjusts(AsRevealed, cut_down, Tier.FIRST)
def a_third(c: Context, faces: AsRevealed) -> None:
    face = faces.of[c.read(cut_down)]
    if is_high(c, face):
        face.value = third(c, face)
