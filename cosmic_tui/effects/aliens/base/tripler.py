from math import ceil

from cosmic_tui.engine import combat
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model.state import Face
from cosmic_tui.engine.public.terms import other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SuperChance
from cosmic_tui.engine.timing.queries import Faces
from cosmic_tui.engine.timing.windows import Revealed

tripler = Alien("tripler")


@tripler.power(Revealed, when=lambda c, _: combat.own_face(c).is_attack)
async def adjust(c: Context, _: Revealed) -> None:
    limit = c.number("super_max_tripled" if await play_super(c) else "max_tripled")
    if not c.zapped:
        c.leave_mark("thrice", side=c.side, value=limit)


@tripler.adjusts(Faces, "mark", "thrice")
def triple_or_third(c: Context, faces: Faces) -> None:
    face, factor = faces.of[present(c.mark.side)], c.number("factor")
    if face.is_attack:
        face.value = (
            face.value * factor if face.value <= c.mark.value else ceil(face.value / factor)
        )


def just_too_high(c: Context, _: SuperChance) -> bool:
    return c.number("max_tripled") < combat.own_face(c).value <= c.number("super_max_tripled")


tripler.super_on_request(when=just_too_high, worth=2.0)


def is_high(c: Context, face: Face) -> bool:
    return face.is_attack and face.value >= c.number("wild_min_attack")


def third(c: Context, face: Face) -> int:
    return ceil(face.value / c.number("wild_divisor"))


def opposing_card(c: Context) -> Face:
    """As it was revealed."""
    return present(present(c.played(other(c.side))).face)


def cutting_worth(c: Context, _: Revealed) -> float:
    face = opposing_card(c)
    if face != combat.opposing_face(c):
        return -0.5  # other effects are at work on it, and might favour a low card
    return hints.swing(c, c.side, third(c, face) - face.value, other(c.side))


@tripler.wild(Revealed, when=lambda c, _: is_high(c, opposing_card(c)), worth=cutting_worth)
async def cut(c: Context, _: Revealed) -> None:
    c.leave_mark("cut", side=other(c.side))


@tripler.adjusts(Faces, "mark", "cut", Tier.FIRST)
def a_third(c: Context, faces: Faces) -> None:
    face = faces.of[present(c.mark.side)]
    if is_high(c, face):
        face.value = third(c, face)
