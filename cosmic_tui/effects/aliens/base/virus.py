from math import prod

from msgspec import Struct

from cosmic_tui.effects.shared.fleets import allied_ships
from cosmic_tui.engine import combat
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import boost_worth
from cosmic_tui.engine.advice.stopping import adds_to_total
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import Side
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SuperChance
from cosmic_tui.engine.timing.queries import Totals
from cosmic_tui.engine.timing.windows import Revealed


class Multiplying(Struct, frozen=True):
    side: Side
    allies_too: bool


virus = Alien("virus")
by_card = virus.mark("multiply", Multiplying)
by_allies = virus.side_mark("allies")


def gain(c: Context) -> int:
    card = combat.own_face(c).value
    return card * c.own_ships - card - c.own_ships


@virus.power(Revealed, when=lambda c, _: combat.own_face(c).is_attack, harm=adds_to_total(gain))
async def multiply(c: Context, _: Revealed) -> None:
    everyone = await play_super(c)
    c.leave(by_card, Multiplying(c.side, everyone is not None))


@virus.adjusts(Totals, by_card, Tier.LATE)
def ships_times_card(c: Context, totals: Totals) -> None:
    side, allies_too = c.read(by_card).side, c.read(by_card).allies_too
    if card := totals.card(side):
        ships = [each for each in totals.ships(side) if allies_too or each.seat == c.seat]
        card.factors.append(combat.total(ships))
        card.label = c.message("product")
        totals.remove(side, ships)


def super_worth(c: Context, _: SuperChance) -> float:
    """Where it changes no outcome as things stand, a margin is still worth a little."""
    plain, extra = gain(c), (combat.own_face(c).value - 1) * allied_ships(c, c.side)
    change = hints.swing(c, c.side, plain + extra) - hints.swing(c, c.side, plain)
    return change or (0.3 if extra > 0 else -1.0)


virus.super_on_request(worth=super_worth)


def wild_worth(c: Context, _: Revealed) -> float:
    counts = (c.own_ships, allied_ships(c, c.side))
    return boost_worth(c, prod(counts) - sum(counts))


@virus.wild(Revealed, worth=wild_worth)
async def multiply_with_allies(c: Context, _: Revealed) -> None:
    c.leave(by_allies, c.side)


@virus.adjusts(Totals, by_allies, Tier.NORMAL)
def ships_times_allies(c: Context, totals: Totals) -> None:
    side = c.read(by_allies)
    own, *allies = totals.ships(side)
    own.factors.append(combat.total(allies))
    totals.remove(side, allies)
