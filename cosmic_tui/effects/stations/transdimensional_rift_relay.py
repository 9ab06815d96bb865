from functools import partial

from cosmic_tui.effects.stations.fixtures import Station, site
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import Revealed

relay = Station("transdimensional-rift-relay")


def sendable(c: Context) -> int:
    planet, post = site(c.mark), c.post(c.seat, c.side)
    if planet == post or not c.own_ships:
        return 0
    free = ships.movable(c, c.seat, {planet: c.number("ships")})
    return ships.room(c, post, sum(free.values()))


def enough(c: Context) -> int:
    """The fewest that turn the encounter, or 0."""
    return next((n for n in range(1, sendable(c) + 1) if hints.swing(c, c.side, n) > 0), 0)


@relay.use(
    Revealed,
    once=True,
    when=lambda c, _: sendable(c),
    worth=lambda c, _: 2.0 if enough(c) else -0.5,
)
async def send_through(c: Context, _: Revealed) -> None:
    planet = site(c.mark)
    if sendable(c) and await ships.free_to_leave(c, c.seat, {planet: sendable(c)}):
        prompt = c.message("how-many", at=planet)
        count = await ask.number(c, c.seat, prompt, 1, sendable(c), partial(enough, c))
        c.say("relays", who=c.seat, n=count)
        await ships.move(c, c.seat, {planet: count}, c.post(c.seat, c.side))
