from cosmic_tui.effects.shared.fleets import retrievable, saving_worth
from cosmic_tui.effects.stations.fixtures import Station
from cosmic_tui.engine.actions import decks, ships
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import AlliancesFormed

observation_platform = Station("observation-platform")


@observation_platform.use(
    AlliancesFormed,
    tier=Tier.LATE,
    aims=lambda c, _: ("ship", "card") if retrievable(c, c.seat) else ("card",),
    worth=lambda c, _: saving_worth(c, retrievable(c, c.seat) / 3) if c.aim == "ship" else 1.1,
)
async def observe(c: Context, _: AlliancesFormed) -> None:
    if c.aim == "ship":
        await ships.retrieve(c, c.seat, 1)
    else:
        await decks.draw(c, c.seat, 1)
