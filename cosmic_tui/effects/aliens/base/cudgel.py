from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.public.terms import OFFENSE, Phase, Seat, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Landed
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import Resolved

cudgel = Alien("cudgel")


@cudgel.power(
    Resolved,
    when=lambda c, _: c.encounter.outcome == c.side and combat.own_face(c).is_attack,
)
async def smash(c: Context, _: Resolved) -> None:
    victims = [c.opponent]
    allies = [seat for seat in c.encounter.allies[other(c.side)] if seat != c.seat]
    if allies and await play_super(c):
        victims += await ask.players(c, c.seat, c.message("whom"), allies, lambda: allies)
    async with at_once(c):
        for seat in dict.fromkeys(victims):
            await ships.lose_chosen(c, seat, c.own_ships, of_outcome=True)


cudgel.super_on_request(worth=1.0)


def strangers(c: Context, landed: Landed) -> dict[Seat, int]:
    """The ships on the planet that did not come with the offense."""
    counts = {seat: c.world.count(seat, landed.planet) for seat in c.others}
    for seat in c.encounter.allies[OFFENSE]:
        if seat in counts and seat in landed.seats:
            counts[seat] -= c.ships_in(seat, OFFENSE)
    return {seat: count for seat, count in counts.items() if count > 0}


@cudgel.wild(
    Landed,
    when=lambda c, m: (
        c.seat in m.founders and c.world.state.phase is Phase.RESOLUTION and strangers(c, m)
    ),
    worth=1.5,
)
async def sweep(c: Context, landed: Landed) -> None:
    async with at_once(c):
        for seat, count in strangers(c, landed).items():
            await ships.lose(c, seat, {landed.planet: count})
