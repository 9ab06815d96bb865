from cosmic_tui.effects.stations.fixtures import Station
from cosmic_tui.engine.actions import decks
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import Launched

tactical_array = Station("tactical-array")


@tactical_array.use(Launched, once=True, worth=1.2)
async def scan(c: Context, _: Launched) -> None:
    await decks.draw(c, c.seat, c.number("cards"))
