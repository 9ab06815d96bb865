from functools import partial

from cosmic_tui.effects.shared import fleets
from cosmic_tui.effects.shared.fleets import on_other_colonies
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.actions.planets import aim_gate
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, TRANSIT, Place
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import declare
from cosmic_tui.engine.timing.moments import SettingUp
from cosmic_tui.engine.timing.pauses import Picks
from cosmic_tui.engine.timing.windows import Revealed, TurnStarts

worm = Alien("worm")
GARRISON = 2  # by default; the rest wait on one planet, to be tunnelled to


@worm.clause(SettingUp)
async def burrow(c: Context, _: SettingUp) -> None:
    world, homes = c.world, c.world.system(c.seat)
    spare = sum(world.count(c.seat, planet) - 1 for planet in homes)
    options = [ask.place_option(planet, spare) for planet in homes]

    def usual() -> Picks:
        return (homes * (GARRISON - 1) + homes[-1:] * spare)[:spare]

    shares = await ask.spread(c, c.seat, c.message("spread", n=spare), options, spare, spare, usual)
    for planet in homes:
        world.shift(c.seat, planet, TRANSIT, world.count(c.seat, planet) - 1)
    for planet, share in shares.items():
        world.shift(c.seat, TRANSIT, planet, share)


def exits(c: Context) -> list[Place]:
    world = c.world
    return [
        planet
        for seat in world.seats
        for planet in world.system(seat)
        if (seat == c.defense or world.count(c.defense, planet))
        and planet != c.planet
        and not world.count(c.offense, planet)
    ]


def appeal(c: Context, planet: Place) -> float:
    """Above all to win; then to gain a colony that counts, or to lose the fewest ships."""
    more = c.world.count(c.defense, planet) - c.ships_in(c.defense, DEFENSE)
    gain = hints.colony_worth(c, c.offense, planet) - hints.colony_worth(c, c.offense, c.planet)
    if swing := hints.swing(c, c.side, more, DEFENSE):
        return swing + (more if c.side == DEFENSE else gain) / 100
    if not hints.is_winning(c, OFFENSE):
        return -0.1
    return gain / 2 if c.side == OFFENSE else -gain / 2 - more / 10


def worth(c: Context, _: Revealed) -> float:
    return max(appeal(c, planet) for planet in exits(c))


@worm.power(Revealed, when=lambda c, _: exits(c), worth=worth, declares=True)
@worm.super(Revealed, when=lambda c, _: not c.is_main and exits(c), worth=worth, declares=True)
async def tunnel(c: Context, _: Revealed) -> None:
    planet = await ask.planet(c, c.seat, c.message("where"), exits(c), partial(appeal, c))
    await declare(c, planet=planet)
    aim_gate(c, planet)


@worm.wild(
    TurnStarts,
    when=lambda c, _: fleets.empty_homes(c) and on_other_colonies(c),
    worth=lambda c, _: 1.2 if fleets.can_spare(c) else -0.5,
)
async def resurface(c: Context, _: TurnStarts) -> None:
    await ships.found_colony(c, c.seat, fleets.empty_homes(c), sum(on_other_colonies(c).values()))
