from cosmic_tui.effects.tech.cards import Tech
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import planets
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.public.terms import Place
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import declare
from cosmic_tui.engine.timing.windows import EncounterStarts

omega_missile = Tech("omega-missile")


def damage(c: Context, planet: Place) -> float:
    """To the others, less that to this team. A leader's foreign colony counts most."""
    world = c.world
    harm = 0.0
    for seat in world.occupants(planet):
        foreign, is_ours = not world.is_home(seat, planet), seat in (c.seat, c.partner)
        standing = hints.threat(c, c.seat if is_ours else seat)
        loss = world.count(seat, planet) / 10 + (standing / 2 if foreign else 0.2)
        harm += -10 * loss if is_ours else loss
    return harm


def worth(c: Context, _: EncounterStarts) -> float:
    return max((damage(c, planet) for planet in c.world.state.planets), default=0) - 1.5


@omega_missile.one_use(
    EncounterStarts, when=lambda c, _: c.world.state.planets, worth=worth, declares=True
)
async def destroy(c: Context, _: EncounterStarts) -> None:
    among = list(c.world.state.planets)
    planet = await ask.planet(c, c.seat, c.message("which"), among, lambda each: damage(c, each))
    await declare(c, planet=planet)
    await planets.destroy_planet(c, planet)
