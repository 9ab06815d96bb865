from cosmic_tui.effects.tech.cards import Tech, land_researchers, researchers
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import planets, ships
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import EncounterStarts

genesis_bomb = Tech("genesis-bomb", hidden=True)

GENESIS = "genesis-planet"


async def bring_home(c: Context) -> None:
    """There is one such planet, so a second bomb takes it from where the first put it."""
    world = c.world
    if GENESIS not in world.state.planets:
        planets.add_planet(c, GENESIS, c.seat)
    elif world.system_of(GENESIS) != c.seat:
        await planets.move_planet(c, GENESIS, c.seat)


@genesis_bomb.one_use(EncounterStarts, worth=1.0)
async def create_planet(c: Context, _: EncounterStarts) -> None:
    await bring_home(c)
    aboard = researchers(c, c.card)
    settlers = await ask.number(
        c, c.seat, c.message("how-many"), 0, aboard, lambda: ships.COLONY_SHIPS
    )
    await land_researchers(c, GENESIS, settlers)
