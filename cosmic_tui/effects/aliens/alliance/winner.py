from cosmic_tui.effects.shared import fleets
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice.stopping import leads_to_a_colony
from cosmic_tui.engine.public.terms import other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.windows import Resolved, TurnStarts

winner = Alien("winner")


def prizes(c: Context) -> int:
    """Full tens in the margin. An automatic win with the lower total has no margin."""
    totals = c.encounter.totals
    if totals is None or c.encounter.outcome != c.side:
        return 0
    lead = totals[c.side] - totals[other(c.side)]
    return (max(0, lead) if c.encounter.automatic_wins else abs(lead)) // c.number("margin")


@winner.power(
    Resolved,
    when=lambda c, _: prizes(c) and fleets.open_abroad(c),
    harm=lambda c, use: leads_to_a_colony(c, use) or 1.0,
)
async def win_more(c: Context, _: Resolved) -> None:
    count = prizes(c) if prizes(c) > 1 and await play_super(c) else 1
    for _prize in range(count):
        await ships.found_colony(c, c.seat, fleets.open_abroad(c))


winner.super_on_request(worth=3.0, harm=1.5)


@winner.wild(
    TurnStarts,
    when=lambda c, _: fleets.on_other_colonies(c),
    worth=3.0,
    harm=lambda c, use: leads_to_a_colony(c, use) or 1.0,
    then="give-to-alien",
)
async def head_start(c: Context, _: TurnStarts) -> None:
    await ships.found_colony(c, c.seat, list(c.world.state.planets))
