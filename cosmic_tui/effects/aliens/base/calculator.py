from functools import partial

from msgspec import Struct

from cosmic_tui.engine.advice.prospects import chance_of, laid_attack, low_total_wins, ship_lead
from cosmic_tui.engine.public.terms import Side, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import AsRevealed
from cosmic_tui.engine.timing.windows import CardsChosen


class Bet(Struct, frozen=True):
    side: Side
    parity: str


calculator = Alien("calculator")
equalizing = calculator.flag("equalize")
wager = calculator.mark("bet", Bet)

PARITIES = ("even", "odd")


def gain(c: Context, own: int) -> float:
    """In the chance of winning with that card. Equalizing helps whoever has the lower one."""
    lead = ship_lead(c, c.side)

    def change(theirs: int) -> int:
        gap = own - theirs
        equalized = gap + own if gap < 0 else gap - theirs if gap else 0
        return (equalized + lead > 0) - (gap + lead > 0)

    return chance_of(c, change) * (-1 if low_total_wins(c) else 1)


def worth(c: Context, _: CardsChosen) -> float:
    attack = laid_attack(c)
    return -1.0 if attack is None else 5 * gain(c, attack)


def ally_worth(c: Context, _: CardsChosen) -> float:
    """An ally seldom knows its side's card."""
    attack = laid_attack(c)
    return 5 * (chance_of(c, partial(gain, c)) if attack is None else gain(c, attack))


@calculator.super(CardsChosen, worth=ally_worth)
@calculator.power(CardsChosen, worth=worth)
async def equalize(c: Context, _: CardsChosen) -> None:
    c.leave(equalizing, label=c.proclaim("equalizing"))


@calculator.adjusts(AsRevealed, equalizing)
def reduce_higher(_: Context, faces: AsRevealed) -> None:
    lower, higher = sorted(faces.of.values(), key=lambda face: face.value)
    if lower.is_attack and higher.is_attack and lower.value != higher.value:
        higher.value -= lower.value


def wild_worth(c: Context, _: CardsChosen) -> float:
    """Most attacks are even, so the sum tends to be as odd or even as one's own card."""
    attack = laid_attack(c)
    if attack is None or attack < 4:
        return -1.0
    return 1.0 if (c.aim == PARITIES[attack % 2]) != low_total_wins(c) else -1.0


@calculator.wild(CardsChosen, aims=lambda c, _: PARITIES, worth=wild_worth)
async def bet(c: Context, _: CardsChosen) -> None:
    called = c.proclaim("bet", who=c.seat, word=c.message(str(c.aim)).key)
    c.leave(wager, Bet(c.side, str(c.aim)), label=called)


@calculator.adjusts(AsRevealed, wager)
def settle_bet(c: Context, faces: AsRevealed) -> None:
    side = c.read(wager).side
    own, opposing = faces.of[side], faces.of[other(side)]
    if not (own.is_attack and opposing.is_attack):
        return
    if c.read(wager).parity == PARITIES[(own.value + opposing.value) % 2]:
        opposing.value -= own.value
    else:
        own.value -= opposing.value
