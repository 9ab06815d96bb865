"""Moving, losing, retrieving and landing ships."""

from collections.abc import Sequence
from functools import partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.advice import defaults, hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import (
    DEFENSE,
    REMOVED,
    SIDES,
    TRANSIT,
    WARP,
    Place,
    Seat,
    Ships,
    Side,
)
from cosmic_tui.engine.timing.context import Context, is_lost, query
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.moments import (
    Founded,
    Landed,
    Landing,
    Losing,
    Lost,
    PowerLost,
    Rejoined,
    Retrieved,
    Retrieving,
    Struck,
)
from cosmic_tui.engine.timing.queries import Movable
from cosmic_tui.engine.timing.simultaneous import afterwards

COLONY_SHIPS = 4  # the most that found a free colony


def movable(c: Context, seat: Seat, ships: Ships, *, in_deal: bool = False) -> Ships:
    """Those of them that are really there, and are not held in place."""
    there = c.world.moored[seat]
    real = {at: min(count, len(there[at])) for at, count in ships.items() if count and at in there}
    return query(c.world, Movable(seat, real, in_deal)).ships


def on_colonies(c: Context, seat: Seat, *, outside_encounter: bool = False) -> Ships:
    """The ships that a player can take from their colonies."""
    there = c.world.moored[seat]
    ships = {planet: len(there[planet]) for planet in c.world.colonies(seat)}
    if outside_encounter and not c.encounter.fought:
        ships.pop(c.post(seat, DEFENSE), None)
    return query(c.world, Movable(seat, ships)).ships


def in_play(c: Context, seat: Seat) -> Ships:
    """What a player who must lose ships picks from: colonies, the encounter and their own cards."""
    world = c.world
    places = (*SIDES, *map(piles.on_card, world.pile(piles.front(seat))))
    return on_colonies(c, seat) | {at: n for at in places if (n := world.count(seat, at))}


async def move(c: Context, seat: Seat, ships: Ships, to: Place) -> None:
    """Move them as one, with no card's say in it but for a power that is lost by it."""
    for place, count in ships.items():
        await _carry(c, seat, place, to, count)
    await settle_powers(c)


async def _carry(
    c: Context, seat: Seat, source: Place, target: Place, count: int, chooser: Seat | None = None
) -> None:
    """Where only some of the ships there go, the owner or the chooser says which special ones."""
    world = c.world
    chooser = seat if chooser is None else chooser
    going: list[int] = []
    staying = 0
    for handle in world.special_ships:
        ship = world.state.ships[handle]
        is_open = len(going) < count < world.count(seat, source) - staying
        if is_open and (ship.owner, ship.place) == (seat, source):
            prompt = message("ask.named-ship", card=ship.kind, at=source, to=target)
            usual = partial(defaults.sends_special_ship, chooser != seat, target)
            if await ask.yes_no(c, chooser, prompt, usual):
                going.append(handle)
            else:
                staying += 1
    world.shift(seat, source, target, count, going)


async def settle_powers(c: Context) -> None:
    """Announce each power lost or regained since the last time."""
    world = c.world
    if not world.colonies_changed:
        return
    world.colonies_changed = False
    for power in list(world.state.powers):
        if power.holder is None or power.hidden:
            continue
        seat, player = power.holder, world.state.players[power.holder]
        if player.enough_homes and world.homes[seat] >= world.homes_for_power:
            continue
        enough = not any(
            each.holder == seat and is_lost(world, each) for each in world.state.powers
        )
        if enough != player.enough_homes:
            player.enough_homes = enough
            world.log("log.power-back" if enough else "log.power-lost", who=seat)
            if not enough:
                await afterwards(c, PowerLost(seat))


async def return_ships(c: Context, seat: Seat, ships: Ships) -> int:
    """To the owner's other colonies. Returns how many went to the warp for want of one."""
    ships = movable(c, seat, ships)
    count = sum(ships.values())
    if not count:
        return 0
    for place, lifted in ships.items():
        await _carry(c, seat, place, TRANSIT, lifted)
    colonies = c.world.colonies(seat)
    if not colonies:
        c.world.log("log.nowhere-to-go", who=seat, n=count)
        return await lose(c, seat, {TRANSIT: count})
    c.world.log("log.returns", who=seat, n=count)
    await _place(c, seat, TRANSIT, count, colonies, "ask.return")
    await settle_powers(c)
    return 0


async def _place(
    c: Context, seat: Seat, source: Place, count: int, among: Sequence[Place], topic: str
) -> None:
    world = c.world
    shares = await ask.destinations(c, seat, message(topic, n=count), among, count)
    founding = {planet: n for planet, n in shares.items() if not c.world.count(seat, planet)}
    for planet, share in shares.items():
        if planet not in founding:
            await _carry(c, seat, source, planet, share)
    for planet, share in founding.items():
        await land(c, planet, {seat: {source: share}})
    if world.listeners[Rejoined]:
        for planet in shares:
            if planet not in founding:
                await afterwards(c, Rejoined(planet))


async def lose(
    c: Context,
    seat: Seat,
    ships: Ships,
    *,
    by: Seat | None = None,
    side: Side | None = None,
    chooser: Seat | None = None,
) -> int:
    """Send these ships to the warp. Returns how many reached it, even if they came back."""
    ships = movable(c, seat, ships)
    if not ships:
        return 0
    world = c.world
    refuge = any(world.count(seat, at) > ships.get(at, 0) for at in world.colonies(seat))
    loss = Losing(seat, ships, sum(ships.values()), c.agent if by is None else by, side, refuge)
    await offer(c, loss)
    # A response may have moved some of them out of harm's way.
    left = 0
    for place, count in movable(c, seat, loss.ships).items():
        await _carry(c, seat, place, TRANSIT, count, chooser)
        left += count
    for alien, count in loss.captured.items():
        count = min(count, left)
        left -= count
        await _carry(c, seat, TRANSIT, piles.aboard(alien), count)
        world.log("log.ships-captured", who=seat, n=count, card=alien)
    removed = min(loss.removed, left)
    saved = min(loss.saved, left - removed)
    warped = left - removed - saved
    if loss.stranded and left:
        world.log("log.nowhere-to-go", who=seat, n=min(loss.stranded, left))
    if removed:
        await _carry(c, seat, TRANSIT, REMOVED, removed)
        world.log("log.ships-removed", who=seat, n=removed)
    if warped:
        await _carry(c, seat, TRANSIT, WARP, warped)
        c.encounter.warped[seat] = c.encounter.warped.get(seat, 0) + warped
        world.log("log.ships-lost", who=seat, n=warped)
    turned_back = await return_ships(c, seat, {TRANSIT: saved}) if saved else 0
    await settle_powers(c)
    if warped or removed:
        await afterwards(c, Lost(seat, warped, removed, loss.by, side))
    if warped and loss.by is not None:
        await afterwards(c, Struck(loss.by, [seat], warped))
    return warped + turned_back


async def remove(c: Context, seat: Seat, ships: Ships) -> None:
    """Out of the game, from wherever they are."""
    count = sum(ships.values())
    await move(c, seat, ships, REMOVED)
    c.world.log("log.ships-removed", who=seat, n=count)
    await afterwards(c, Lost(seat, 0, count, c.agent, None))


def eradicate(c: Context, loss: Losing) -> None:
    """They leave the game instead, but a player keeps as many ships as a win needs."""
    state = c.world.state
    left = c.world.fleet_size(loss.seat) - c.world.count(loss.seat, REMOVED) - loss.removed
    count = max(0, min(loss.to_warp, left - state.settings.planets))
    loss.to_warp -= count
    loss.removed += count


async def lose_chosen(
    c: Context, seat: Seat, count: int, *, chooser: Seat | None = None, among: Ships | None = None
) -> int:
    """The owner, or the chooser, picks which; as many as possible where there are too few."""
    chooser = seat if chooser is None else chooser
    among = in_play(c, seat) if among is None else among
    count = min(count, sum(among.values()))
    prompt = message("ask.lose" if chooser == seat else "ask.destroy", n=count, who=seat)
    picked = await ask.ships(c, chooser, prompt, among, count, count, hostile=chooser != seat)
    return await lose(c, seat, picked, chooser=chooser)


async def retrieve(
    c: Context, seat: Seat, count: int, *, to: Place | None = None, oldest: bool = False
) -> int:
    """From the warp to colonies, or `to` a given place; any extra ships go to colonies.

    Those that were lost in this encounter leave first, unless the `oldest` are asked for.
    """
    world = c.world
    count = min(count, world.count(seat, WARP))
    if count <= 0:
        return 0
    retrieving = Retrieving(seat, count, world.colonies(seat), to)
    await offer(c, retrieving)
    to = retrieving.to
    wanted = min(retrieving.count, world.count(seat, WARP))
    direct = 0 if to is None else min(count, wanted)
    places = [place for place in retrieving.places if place in world.state.planets]
    rest = wanted - direct if places else 0
    if not direct + rest:
        return 0
    world.log("log.retrieves", who=seat, n=direct + rest)
    if recent := c.encounter.warped.get(seat, 0):
        left = world.count(seat, WARP) - direct - rest
        c.encounter.warped[seat] = min(recent, left) if oldest else max(0, recent - direct - rest)
    if to is not None and to in world.state.planets:
        await land(c, to, {seat: {WARP: direct}})
    elif to is not None:
        await _carry(c, seat, WARP, to, direct)
    if placed := min(rest, world.count(seat, WARP)):
        await _place(c, seat, WARP, placed, places, "ask.retrieve")
    await settle_powers(c)
    await afterwards(c, Retrieved(seat, direct + rest))
    return direct + rest


async def land(c: Context, planet: Place, ships: dict[Seat, Ships]) -> None:
    """All of them at the same instant."""
    world = c.world
    landing = Landing(planet, {seat: own for seat, own in ships.items() if any(own.values())})
    if not landing.ships:
        return
    await offer(c, landing)
    landed = Landed(planet, [], [])
    for seat, own in landing.ships.items():
        own = movable(c, seat, own, in_deal=c.encounter.outcome == "deal")
        if own and seat not in landing.turned_away:
            landed.seats.append(seat)
            if not world.count(seat, planet):
                landed.founders.append(seat)
            for place, count in own.items():
                await _carry(c, seat, place, planet, count)
            world.log("log.lands", who=seat, n=sum(own.values()), at=planet)
    for seat in landing.turned_away:
        await return_ships(c, seat, landing.ships[seat])
    await settle_powers(c)
    if landed.seats:
        await afterwards(c, landed)
    if landed.founders:
        await afterwards(c, Founded(landed.founders[:]))


def open_planets(c: Context, seat: Seat, planets: Sequence[Place]) -> list[Place]:
    """Those of them where the player has no colony."""
    return [planet for planet in planets if not c.world.count(seat, planet)]


async def found_colony(
    c: Context, seat: Seat, planets: Sequence[Place], most: int = COLONY_SHIPS
) -> Place | None:
    """A free colony on one of these planets, of ships from the player's other colonies."""
    among = open_planets(c, seat, planets)
    spare = on_colonies(c, seat, outside_encounter=True)
    if not among or not spare:
        return None
    planet = await ask.planet(
        c, seat, message("ask.colony-where"), among, lambda each: hints.colony_worth(c, seat, each)
    )
    prompt = message("ask.colony-ships", at=planet, n=most)
    await land(
        c, planet, {seat: await ask.ships(c, seat, prompt, spare, 1, most, usual=defaults.SETTLERS)}
    )
    return planet
