"""Putting another card in place of a revealed one."""

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice.prospects import low_total_wins, ship_lead
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import SIDES, Side, other
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import spend
from cosmic_tui.engine.timing.moments import Spending


def prospect(c: Context, side: Side | None = None, card: int | None = None) -> float:
    """A hint: how well this player's side would fare, as things are or with that card there."""
    faces = combat.faces(c)
    change = 0
    if side is not None and card is not None:
        new = combat.counts_as(c, card)
        new = faces[other(side)] if new.kind == "morph" else new
        change = new.value - faces[side].value
        faces = faces | {side: new}
    own, opposing = faces[c.side], faces[other(c.side)]
    if not (own.is_attack and opposing.is_attack):
        return 2.0 if own.is_attack else 0.3 if opposing.is_attack else 1.5
    if combat.both_attack(c):
        wins = combat.verdicts(c, (change,), side or c.side)[0].outcome == c.side
    else:
        wins = (own.value + ship_lead(c, c.side) > opposing.value) != low_total_wins(c)
    return 2.2 if wins else 0.0


def best_use(c: Context, card: int) -> float:
    return max(prospect(c, side, card) for side in SIDES)


async def replace_and_discard(c: Context, side: Side, card: int) -> None:
    c.world.log("log.replaces", who=c.seat, side=side)
    old = await plays.replace_card(c, side, card)
    await spend(c, Spending(c.seat, old, piles.discards(c.world.state.backs[old])))


async def replace_either(c: Context, card: int) -> None:
    """The player says whose."""
    sides = {present(c.leader(side)): side for side in SIDES}
    prompt = message("ask.replace-whose", card=c.world.state.faces[card])
    seat = await ask.player(
        c, c.seat, prompt, list(sides), lambda each: prospect(c, sides[each], card)
    )
    await replace_and_discard(c, sides[seat], card)
