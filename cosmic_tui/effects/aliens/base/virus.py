from math import prod

from cosmic_tui.effects.shared.fleets import allied_ships
from cosmic_tui.effects.shared.prospects import boost_worth
from cosmic_tui.effects.shared.stopping import adds_to_total
from cosmic_tui.engine import combat
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SuperChance
from cosmic_tui.engine.timing.queries import Totals
from cosmic_tui.engine.timing.windows import Revealed

virus = Alien("virus")


def gain(c: Context) -> int:
    card = combat.own_face(c).value
    return card * c.own_ships - card - c.own_ships


@virus.power(Revealed, when=lambda c, _: combat.own_face(c).is_attack, harm=adds_to_total(gain))
async def multiply(c: Context, _: Revealed) -> None:
    everyone = await play_super(c)
    if not c.zapped:
        c.leave_mark("multiply", side=c.side, word="all" if everyone else "own")


@virus.adjusts(Totals, "mark", "multiply", Tier.LATE)
def ships_times_card(c: Context, totals: Totals) -> None:
    side = present(c.mark.side)
    if card := totals.card(side):
        ships = [each for each in totals.ships(side) if c.mark.word == "all" or each.seat == c.seat]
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
    c.leave_mark("allies", side=c.side)


@virus.adjusts(Totals, "mark", "allies", Tier.NORMAL)
def ships_times_allies(c: Context, totals: Totals) -> None:
    side = present(c.mark.side)
    own, *allies = totals.ships(side)
    own.factors.append(combat.total(allies))
    totals.remove(side, allies)
