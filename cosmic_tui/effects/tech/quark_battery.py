from msgspec import Struct

from cosmic_tui.effects.tech.cards import Completed, Readiness, Scrapping, Tech, is_this_card
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import attack_would_win
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Mark, eyes
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import spend
from cosmic_tui.engine.timing.moments import Spending
from cosmic_tui.engine.timing.windows import Revealed


class Charge(Struct, frozen=True):
    battery: int
    card: int


quark_battery = Tech("quark-battery")
charge = quark_battery.mark("charge", Charge, lasts="game")


def charges(c: Context) -> list[Mark[Charge]]:
    return [mark for mark in c.marks(charge) if mark.data.battery == c.card]


def stored(c: Context) -> int:
    return charges(c)[0].data.card


@quark_battery.adjusts(Readiness, "in-play")
def wait_for_a_card(c: Context, asked: Readiness) -> None:
    if asked.card == c.card:
        asked.useful_now = combat.has_encounter_card(c, c.seat)


@quark_battery.in_play(Completed, when=is_this_card)
async def store(c: Context, _: Completed) -> None:
    among = [card for card in c.hand if combat.is_encounter_card(c, card)]
    for card in await ask.cards(c, c.seat, c.message("which"), among, 1, 1, hints.best(c)):
        c.world.put(card, piles.front(c.seat), eyes(c.seat))
        c.leave(charge, Charge(c.card, card))
        c.say("stores", who=c.seat)


def worth(c: Context, _: Revealed) -> float:
    spare, own = combat.counts_as(c, stored(c)), combat.own_face(c)
    if hints.is_winning(c, c.side) or not spare.is_attack:
        return -1.0
    if own.is_attack:
        return hints.swing(c, c.side, spare.value - own.value)
    return 1.5 if attack_would_win(c, spare.value) else -1.0


@quark_battery.one_use(Revealed, when=lambda c, _: charges(c), worth=worth)
async def swap_in(c: Context, _: Revealed) -> None:
    card = stored(c)
    c.remove_mark(charges(c)[0])
    old = await plays.replace_card(c, c.side, card)
    await spend(c, Spending(c.seat, old, piles.discards(c.world.state.backs[old])))


@quark_battery.lingering(Scrapping, charge, when=lambda c, m: m.card == c.read(charge).battery)
async def drain(c: Context, _: Scrapping) -> None:
    c.remove_mark(c.mark)
    await hands.discard(c, c.seat, [c.read(charge).card])
