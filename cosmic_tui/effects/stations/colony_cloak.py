from functools import partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.stations.fixtures import Station, site
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import planets, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.public.terms import Place, Ships
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import Aimed

colony_cloak = Station("colony-cloak")


def other_targets(c: Context) -> list[Place]:
    system = c.world.system(c.seat)
    legal = c.encounter.targets or system
    return [at for at in system if at in legal and at != c.planet] if c.planet in system else []


def fare(c: Context) -> Ships:
    return ships.movable(c, c.seat, {site(c.mark): 1})


def worth(c: Context, _: Aimed) -> float:
    """Where any other target is harder by more than the ship that it costs."""
    if c.world.count(c.seat, site(c.mark)) == 1:
        return -1.0
    next_best = max(hints.target_worth(c, planet) for planet in other_targets(c))
    return min(1.5, hints.target_worth(c, c.planet) - next_best - 1)


@colony_cloak.use(Aimed, once=True, when=lambda c, _: other_targets(c) and fare(c), worth=worth)
async def cloak(c: Context, _: Aimed) -> None:
    await ships.lose(c, c.seat, fare(c))
    if among := other_targets(c):
        appeal = partial(hints.target_worth, c)
        planet = await ask.planet(c, c.offense, message("ask.planet"), among, appeal)
        planets.aim_gate(c.as_seat(c.offense), planet)
