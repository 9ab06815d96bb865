from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import AnotherEncounter

single_encounter_turns = Effects("single-encounter-turns")


@single_encounter_turns.rule(AnotherEncounter, tier=Tier.FIRST)
async def earn_no_second(c: Context, another: AnotherEncounter) -> None:
    another.allowed = False
