from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions.planets import destroy_planet
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import Place
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import end_game
from cosmic_tui.engine.timing.moments import PlanetLeft
from cosmic_tui.engine.timing.windows import DestinyDrawn

beast = Hazard("the-entropy-beast", has_rivals=True)


@beast.in_play(
    DestinyDrawn,
    when=lambda c, m: c.world.entry(m.card).names not in ("colour", "effect"),
    tier=Tier.FIRST,
)
async def devour(c: Context, _: DestinyDrawn) -> None:
    world = c.world
    crowds = {
        planet: sum(world.count(seat, planet) for seat in world.seats)
        for planet in world.state.planets
    }
    fullest = [planet for planet, crowd in crowds.items() if crowd == max(crowds.values())]

    def harmless(planet: Place) -> float:
        return len(world.system(world.system_of(planet))) - world.count(c.seat, planet)

    await destroy_planet(c, await ask.planet(c, c.seat, c.message("which"), fullest, harmless))


@beast.in_play(PlanetLeft, when=lambda c, m: len(c.world.system(m.system)) < c.number("planets"))
async def end_everything(c: Context, left: PlanetLeft) -> None:
    end_game(c, [], c.message("all-lose", who=left.system))
