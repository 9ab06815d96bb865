from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import DestinyDrawn

more_hazards = Effects("more-hazards")


@more_hazards.rule(
    DestinyDrawn,
    tier=Tier.FIRST,
    when=lambda c, m: c.world.entry(m.card).names not in ("colour", "effect"),
)
async def warn(c: Context, drawn: DestinyDrawn) -> None:
    drawn.as_warning = True
    c.encounter.hazards_due = max(1, c.encounter.hazards_due)
