from cosmic_tui.effects.shared.zapping import AGAINST_A_ZAP, cancel_zap
from cosmic_tui.engine import ask
from cosmic_tui.engine.advice.prospects import best_odds
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import DEFENSE, Place
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import declare
from cosmic_tui.engine.timing.moments import Announced, Leaving
from cosmic_tui.engine.timing.queries import Movable, Totals, Unhindered
from cosmic_tui.engine.timing.windows import BeforeInvitations

gorgon = Alien("gorgon")
gorgon.never_lost()
statues = gorgon.flag("statues")


def in_sight(c: Context, leaving: Leaving | Unhindered) -> list[Place]:
    if leaving.seat in (c.seat, c.partner):
        return []
    watched = {*c.world.system(c.seat), *c.world.colonies(c.seat)}
    return [place for place, count in leaving.ships.items() if count and place in watched]


@gorgon.power(Leaving, when=in_sight, harm=TRIFLING)
async def petrify(c: Context, leaving: Leaving) -> None:
    for planet in in_sight(c, leaving):
        del leaving.ships[planet]
        c.say("petrified", who=leaving.seat, at=planet)


@gorgon.adjusts(Unhindered, "power")
def foretell(c: Context, asked: Unhindered) -> None:
    for planet in in_sight(c, asked):
        del asked.ships[planet]


gorgon.super(Announced, **AGAINST_A_ZAP)(cancel_zap)


def appeal(c: Context, planet: Place) -> float:
    """The offense is rid of the defenders. A defense with no hope at least keeps its colony."""
    if planet != c.planet:
        return -1.0
    defenders = c.world.count(c.defense, planet)
    return defenders / 3 - 0.4 if c.is_offense else 0.5 - 5 * best_odds(c)


@gorgon.wild(BeforeInvitations, worth=lambda c, _: appeal(c, c.planet), declares=True)
async def turn_to_stone(c: Context, _: BeforeInvitations) -> None:
    among = list(c.world.state.planets)
    planet = await ask.planet(c, c.seat, c.message("which"), among, lambda at: at == c.planet)
    await declare(c, planet=planet)
    c.leave(statues, planet=planet, label=c.proclaim("statues", at=planet))


@gorgon.adjusts(Movable, statues, tier=Tier.LAST)
def hold_fast(c: Context, movable: Movable) -> None:
    movable.ships.pop(present(c.mark.planet), None)


@gorgon.adjusts(Totals, statues, tier=Tier.EARLY)
def cannot_defend(c: Context, totals: Totals) -> None:
    if c.mark.planet == c.encounter.planet:
        for addend in totals.ships(DEFENSE)[:1]:
            addend.factors[0] = 0
