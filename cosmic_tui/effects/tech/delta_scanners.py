from cosmic_tui.effects.shared.cards import best_discard_worth, take_a_discard
from cosmic_tui.effects.tech.cards import Tech
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import EncounterStarts

delta_scanners = Tech("delta-scanners")


@delta_scanners.one_use(
    EncounterStarts,
    when=lambda c, _: c.world.pile(piles.discards()),
    worth=lambda c, _: best_discard_worth(c),
)
async def salvage(c: Context, _: EncounterStarts) -> None:
    await take_a_discard(c)
