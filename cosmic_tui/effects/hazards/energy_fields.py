from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import BeforeInvitations

energy_fields = Hazard("energy-fields")


@energy_fields.in_play(BeforeInvitations, tier=Tier.FIRST)
async def draw_and_show(c: Context, _: BeforeInvitations) -> None:
    for seat in (c.offense, c.defense):
        hands.show(c, seat, await decks.draw(c, seat, c.number("cards")))
