from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.public.terms import Place, Seat, Ships
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import ColonyLost
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import Aimed, PhaseEnds

grumpus = Alien("grumpus")
grumpus.never_lost()
# Whether it takes in the whole system. It is settled as the phase ends.
sulk = grumpus.mark("sulk", bool, "game")


def sharers(c: Context, planet: Place) -> list[Seat]:
    return [
        seat for seat in c.world.timing_order() if seat != c.seat and c.world.count(seat, planet)
    ]


def may_be_shared(c: Context, lost: ColonyLost) -> bool:
    """Even an empty planet may have been settled by the end of the phase."""
    return lost.seat == c.seat and lost.planet in c.world.state.planets


@grumpus.power(ColonyLost, when=may_be_shared, harm=TRIFLING)
async def grump(c: Context, lost: ColonyLost) -> None:
    wide = await play_super(c, lost.planet) is not None
    if lost.planet in c.world.state.planets:
        c.leave(sulk, wide, planet=lost.planet, label=c.message("grumpy"))


grumpus.super_on_request(worth=1.0)


@grumpus.lingering(PhaseEnds, sulk, repeat=True)
async def kick_off(c: Context, _: PhaseEnds) -> None:
    planet = present(c.mark.planet)
    c.remove_mark(c.mark)
    system = c.world.system(c.world.system_of(planet))
    places = system if c.read(sulk) and planet in system else [planet]
    if victims := sharers(c, planet):
        c.say("kicks", who=c.seat, at=planet)
    async with at_once(c):
        for seat in victims:
            await ships.lose(c, seat, dict.fromkeys(places, 1))


def in_the_system(c: Context, seat: Seat) -> Ships:
    system = c.world.system(c.world.system_of(c.planet))
    return {at: n for at, n in ships.on_colonies(c, seat).items() if at in system}


def wild_worth(c: Context, _: Aimed) -> float:
    if c.target == c.seat:
        return -1.0
    last_ships = max(in_the_system(c, c.target).values()) == 1
    return 0.3 + last_ships + hints.threat(c, c.target) / 10


@grumpus.wild(
    Aimed,
    when=lambda c, _: c.planet in c.world.state.planets,
    aims=lambda c, _: [seat for seat in c.world.seats if in_the_system(c, seat)],
    worth=wild_worth,
)
async def grumble(c: Context, _: Aimed) -> None:
    await ships.lose_chosen(c, c.target, 1, among=in_the_system(c, c.target))
