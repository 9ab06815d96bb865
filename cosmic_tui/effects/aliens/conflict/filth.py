from functools import partial

from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Moment, Tier, Window
from cosmic_tui.engine.public.terms import OFFENSE, Place, Seat, Ships
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.gate import declare
from cosmic_tui.engine.timing.moments import Delivering, Landed, Landing
from cosmic_tui.engine.timing.queries import ColonyWorth, Unhindered
from cosmic_tui.engine.timing.windows import Aimed, Party, Resolving, Revealed

filth = Alien("filth")
filthy = filth.flag("filthy")
balked = filth.flag("balked")  # its target's ships were stopped from leaving its planet


async def evict(c: Context, seat: Seat, planet: Place) -> None:
    await ships.return_ships(c, seat, {planet: c.world.count(seat, planet)})


def too_close(c: Context, seat: Seat) -> Ships:
    """That player's ships which share a planet with Filth's, and are free to leave.

    Those that a card would stop are tried once an encounter, since that card may be zapped.
    """
    world = c.world
    shared = sorted(world.moored[seat].keys() & world.moored[c.seat] & world.state.planets.keys())
    if not shared:
        return {}
    there = ships.movable(c, seat, {at: world.count(seat, at) for at in shared})
    tried = [mark.planet for mark in c.marks(balked) if mark.target == seat]
    unhindered = query(world, Unhindered(seat, dict(there))).ships
    return {at: count for at, count in there.items() if at in unhindered or at not in tried}


def neighbours(c: Context, _: Moment) -> list[Seat]:
    return [seat for seat in c.others if too_close(c, seat)]


async def reek(c: Context, _: Moment) -> None:
    unwelcome = too_close(c, c.target)
    await ships.return_ships(c, c.target, unwelcome)
    for planet in unwelcome:
        if c.world.count(c.target, planet):
            c.leave(balked, target=c.target, planet=planet)


filth.power(Landed, aims=neighbours, repeat=True, worth=lambda c, _: hints.threat(c, c.target))(
    reek
)
# The safe points catch what no landing does: a power that comes back, or changes hands.
filth.power(Window, aims=neighbours, repeat=True, tier=Tier.FIRST)(reek)


@filth.adjusts(ColonyWorth, "power")
def put_others_off(c: Context, colony: ColonyWorth) -> None:
    if colony.seat != c.seat and c.world.count(c.seat, colony.planet):
        colony.worth = min(colony.worth, 0.0)


def invaders(c: Context, resolving: Resolving) -> list[Party]:
    """The parties of a winning offense that are about to land on the target."""
    if c.encounter.outcome != OFFENSE or c.encounter.planet not in c.world.state.planets:
        return []
    return [
        party
        for party in resolving.parties
        if (party.side, party.fate, party.planet) == (OFFENSE, "land", c.planet)
    ]


async def land_elsewhere(c: Context, party: Party) -> None:
    world = c.world
    among = [at for at in world.system(world.system_of(c.planet)) if at != c.planet]
    if not among:
        party.fate = "return"
        return

    prompt = c.message("elsewhere", at=c.planet)
    party.planet = await ask.planet(
        c, party.seat, prompt, among, partial(hints.colony_worth, c, party.seat)
    )


@filth.clause(
    Resolving, tier=Tier.LAST, when=lambda c, m: any(p.seat == c.seat for p in invaders(c, m))
)
async def land_alone(c: Context, resolving: Resolving) -> None:
    for party in invaders(c, resolving):
        if party.seat != c.seat:
            await land_elsewhere(c, party)
    # Ahead of the losses, so that the defenders are driven off instead.
    await ships.land(c, c.planet, {c.seat: {OFFENSE: c.world.count(c.seat, OFFENSE)}})


@filth.power(
    Resolving,
    role="defense",
    tier=Tier.LATE,
    when=lambda c, m: invaders(c, m) and c.world.count(c.seat, c.planet),
)
async def fumigate(c: Context, resolving: Resolving) -> None:
    c.say("fumigated", at=c.planet)
    for party in invaders(c, resolving):
        party.fate = "return"


@filth.clause(
    Delivering, when=lambda c, m: m.term.kind == "colony" and c.seat in (m.term.giver, m.term.taker)
)
async def vacate(c: Context, delivering: Delivering) -> None:
    await evict(c, delivering.term.giver, delivering.term.what)


def harm(c: Context, planet: Place) -> float:
    """To the others, less that to this player, of emptying a planet and keeping it empty."""
    world = c.world

    def loss(seat: Seat) -> float:
        abroad = not world.is_home(seat, planet)
        if seat in (c.seat, c.partner):
            return -3.0 if abroad else -1.0
        return (3.0 if hints.near_win(c, seat) else 1.0) if abroad else 0.3

    falling = (
        planet == c.encounter.planet
        and c.encounter.outcome is None
        and hints.is_winning(c, OFFENSE)
    )
    stakes = 4.0 if c.is_defense or hints.near_win(c, c.offense) else 0.0
    stopped = (-4.0 if OFFENSE in c.sides else stakes) if falling else 0.0
    return stopped + sum(map(loss, world.occupants(planet)))


def wild_worth(c: Context, window: Window) -> float:
    if not isinstance(window, Revealed):
        return -0.1
    return max(harm(c, planet) for planet in c.world.state.planets) - 2


@filth.wild(Window, then="give-to-alien", worth=wild_worth, declares=True)
async def foul(c: Context, _: Window) -> None:
    among = list(c.world.state.planets)
    planet = await ask.planet(c, c.seat, c.message("which-planet"), among, lambda at: harm(c, at))
    await declare(c, planet=planet)
    c.leave(filthy, planet=planet, label=c.message("filthy"))
    c.say("fouls", who=c.seat, at=planet)
    for seat in c.world.timing_order():
        await evict(c, seat, planet)


@filth.lingering(Landing, filthy, when=lambda c, landing: landing.planet == c.mark.planet)
async def turn_away(_: Context, landing: Landing) -> None:
    landing.turned_away = list(landing.ships)


@filth.super(
    Aimed, when=lambda c, _: any(c.world.count(seat, c.planet) for seat in c.others), worth=1.5
)
async def clear_the_target(c: Context, _: Aimed) -> None:
    for seat in c.others:
        await evict(c, seat, c.planet)
