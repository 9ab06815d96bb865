from cosmic_tui.effects.shared.values import reversed_digits
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import (
    attack_would_win,
    laid_attack,
    low_total_wins,
    super_at_hand,
)
from cosmic_tui.engine.public.terms import SIDES, Side, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SuperChance
from cosmic_tui.engine.timing.queries import AsRevealed
from cosmic_tui.engine.timing.windows import CardsChosen, Revealed

mirror = Alien("mirror")
reversal = mirror.mark("reversal", list[Side])

TYPICAL_REVERSED = 45


def gain(c: Context) -> int:
    attack = laid_attack(c) or 0
    return (reversed_digits(attack) - attack) * (-1 if low_total_wins(c) else 1)


def worth(c: Context, _: CardsChosen) -> float:
    if super_at_hand(c) and gain(c) > 0:
        return 2.0
    attack = laid_attack(c)
    if attack is None:
        return -1.0
    return 1.5 if (reversed_digits(attack) > TYPICAL_REVERSED) != low_total_wins(c) else -1.0


@mirror.power(CardsChosen, worth=worth)
async def call_reversal(c: Context, _: CardsChosen) -> None:
    limited = await play_super(c)
    side = None if limited is None else c.side if limited.aim == "mine" else other(c.side)
    called = c.proclaim("both") if side is None else c.proclaim("one", side=side)
    c.leave(reversal, list(SIDES) if side is None else [side], label=called)


@mirror.adjusts(AsRevealed, reversal)
def reverse(c: Context, faces: AsRevealed) -> None:
    for side, face in faces.of.items():
        if face.is_attack and side in c.read(reversal):
            face.value = reversed_digits(face.value)


def super_worth(c: Context, _: SuperChance) -> float:
    return 2.0 if c.aim == "mine" and gain(c) > 0 else -1.0


mirror.super_on_request(aims=lambda c, _: ("mine", "theirs"), worth=super_worth)


def wild_worth(c: Context, _: Revealed) -> float:
    opposing = combat.opposing_face(c)
    if hints.is_winning(c, c.side) or not opposing.is_attack:
        return -1.0
    if combat.own_face(c).is_attack:
        return hints.swing(c, c.side, opposing.value - combat.own_face(c).value)
    return 2.0 if attack_would_win(c, opposing.value) else -1.0


@mirror.wild(Revealed, worth=wild_worth)
async def duplicate(c: Context, _: Revealed) -> None:
    opposing = present(c.played(other(c.side)))
    face = present(opposing.face)
    # A card changed since the reveal has escaped what was done then, and so does its copy.
    plays.change_card(c, c.side, face.kind, face.value, copy=opposing.was is None)
