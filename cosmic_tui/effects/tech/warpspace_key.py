from cosmic_tui.effects.shared.fleets import retrievable, saving_worth
from cosmic_tui.effects.tech.cards import Tech
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import EncounterStarts

warpspace_key = Tech("warpspace-key")


@warpspace_key.one_use(
    EncounterStarts,
    when=lambda c, _: retrievable(c, c.seat),
    worth=lambda c, _: saving_worth(c, (c.world.in_warp(c.seat) - 4) / 2),
)
async def free_all(c: Context, _: EncounterStarts) -> None:
    await ships.retrieve(c, c.seat, c.world.in_warp(c.seat))
