from cosmic_tui.effects.rewards import kicking
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import Seat, Side
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Returning
from cosmic_tui.engine.timing.windows import Resolving

duplicity = Effects("kicker-2-duplicity")
kicking.as_kicker(duplicity)
kicking.as_multiplier(duplicity)


def betrayed_on(c: Context, seat: Seat) -> list[Side]:
    """An ally who is being sent home is no longer among the allies, but did accept."""
    return [
        side
        for side in kicking.kicked_sides(c)
        if seat in c.encounter.accepted[side] and seat != c.leader(side)
    ]


@duplicity.rule(Resolving, tier=Tier.LAST)
async def turn_away(c: Context, resolving: Resolving) -> None:
    for party in resolving.parties:
        if party.fate == "land" and party.side in betrayed_on(c, party.seat):
            party.fate = "return"


@duplicity.rule(Returning, tier=Tier.FIRST)
async def betray(c: Context, returning: Returning) -> None:
    seat = returning.seat
    for side in betrayed_on(c, seat):
        if count := returning.ships.get(side):
            c.say("betrays", who=seat)
            await ships.lose(c, seat, {side: count}, by=c.leader(side))
