"""Planets that come, go or change systems. What lies beside one shares its fate."""

from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.actions.hands import discard_unowned
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Planet
from cosmic_tui.engine.public.terms import TRANSIT, Place, Seat
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.moments import ColonyMoved, PlanetLeft
from cosmic_tui.engine.timing.simultaneous import afterwards, at_once


def aim_gate(c: Context, planet: Place) -> None:
    """Ships that were sent go along with it. The defense's are those on the new planet."""
    c.encounter.planet = planet
    c.world.log("log.aims", who=c.seat, at=planet)


async def wipe(c: Context, planet: Place) -> None:
    """Every ship on it goes to the warp."""
    async with at_once(c):
        for seat in c.world.timing_order():
            await ships.lose(c, seat, {planet: c.world.count(seat, planet)})


async def _uproot(c: Context, planet: Place, system: Seat | None) -> None:
    """No ship may be spared on the planet or flee to it, so it goes before they are placed."""
    world = c.world
    aboard = {seat: world.count(seat, planet) for seat in world.timing_order()}
    if system is not None:  # ships that are held in place travel with it
        aboard = {
            seat: ships.movable(c, seat, {planet: n}).get(planet, 0) for seat, n in aboard.items()
        }
    for seat, count in aboard.items():
        world.shift(seat, planet, TRANSIT, count)
    record = world.state.planets.pop(planet)
    left = record.system
    if system is not None:
        world.state.planets[planet] = Planet(system)
    world.index_board()
    async with at_once(c):
        for seat, count in aboard.items():
            await ships.lose(c, seat, {TRANSIT: count})
    await settle_colonies(c)
    await offer(c, PlanetLeft(left))


async def move_planet(c: Context, planet: Place, system: Seat) -> None:
    """Its ships go to the warp, and it joins that system."""
    c.world.log("log.planet-moves", at=planet, who=system)
    await _uproot(c, planet, system)


async def destroy_planet(c: Context, planet: Place) -> None:
    """Its ships go to the warp, tokens beside it to their sheet, and cards to the discard pile."""
    world = c.world
    world.log("log.planet-destroyed", at=planet, card=c.ability.card)
    for power in world.state.powers:
        for card in world.pile(piles.beside(planet, power.alien)):
            if world.state.backs[card] == piles.TOKEN:
                world.put(card, piles.sheet(power.alien), None)
            else:
                discard_unowned(c, card)
    for mark in [each for each in world.state.marks if each.planet == planet]:
        c.remove_mark(mark)
    await _uproot(c, planet, None)


def add_planet(c: Context, planet: Place, system: Seat) -> None:
    c.world.state.planets[planet] = Planet(system)
    c.world.index_board()
    c.world.log("log.planet-moves", at=planet, who=system)


async def relocate(c: Context, moves: dict[Place, Planet]) -> None:
    """All at once, each with every ship on it."""
    world = c.world
    left = [world.state.planets[planet] for planet in moves]
    were_foreign = {(s, at): world.is_foreign(s, at) for at in moves for s in world.occupants(at)}
    world.state.planets.update(moves)
    world.index_board()
    world.colonies_changed = True
    for planet, record in moves.items():
        key = "log.planet-to-warp" if record.in_warp else "log.planet-moves"
        world.log(key, at=planet, who=record.system)
    changed = [
        ColonyMoved(seat, not was)
        for (seat, at), was in were_foreign.items()
        if was != world.is_foreign(seat, at)
    ]
    await settle_colonies(c)
    for moment in changed:
        await afterwards(c, moment)
    for record in left:
        if not record.in_warp:
            await offer(c, PlanetLeft(record.system))
