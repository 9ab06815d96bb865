"""Moving, losing, retrieving and landing ships."""

from collections.abc import Sequence

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.actions.sorting import which_ships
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
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.moments import (
    Founded,
    Landed,
    Landing,
    Leaving,
    Losing,
    Lost,
    Moved,
    Rejoined,
    Retrieved,
    Retrieving,
    Returning,
    Struck,
)
from cosmic_tui.engine.timing.queries import Movable, Room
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


async def free_to_leave(c: Context, seat: Seat, ships: Ships) -> Ships:
    """Those of them that no card stops. Every move asks; ask first where ships are to be picked."""
    if c.world.listeners[Leaving]:
        await offer(c, Leaving(seat, ships := dict(ships)))
    return ships


async def move(
    c: Context,
    seat: Seat,
    ships: Ships,
    to: Place,
    but: Sequence[str] = (),
    *,
    stoppable: bool = True,
) -> None:
    """Move them as one. They are neither lost nor landed by it, and none is of a kind in `but`."""
    if stoppable:
        ships = await free_to_leave(c, seat, ships)
    for place, count in ships.items():
        await _carry(c, seat, place, to, count, but=but)
    await settle_colonies(c)


async def move_this(c: Context, ship: int, to: Place) -> None:
    """As `move`, for one ship that a card tells apart."""
    seat, source = c.world.state.ships[ship].owner, c.world.state.ships[ship].place
    if await free_to_leave(c, seat, {source: 1}):
        await offer(c, Moved(seat, c.world.shift(seat, source, to, 1, [ship]), source, to))
        await settle_colonies(c)


async def _carry(
    c: Context,
    seat: Seat,
    source: Place,
    target: Place,
    count: int,
    chooser: Seat | None = None,
    but: Sequence[str] = (),
) -> int:
    """Returns how many are there afterwards. Those that find no room go back to colonies."""
    world = c.world
    spill = count - room(c, target, count) if world.listeners[Room] and source != target else 0
    first: list[int] = []
    if world.special_ships:
        chooser = seat if chooser is None else chooser
        first = await which_ships(c, seat, source, target, count - spill, chooser, but)
    moved = world.shift(seat, source, target, count - spill, first)
    if moved and world.listeners[Moved]:
        await offer(c, Moved(seat, moved, source, target))
        moved = [ship for ship in moved if world.state.ships[ship].place == target]
    if spill:
        world.log("log.no-room", who=seat, n=spill, at=target)
        await return_ships(c, seat, {source: spill})
    return len(moved)


def room(c: Context, place: Place, wanted: int) -> int:
    """How many of that many more ships the place can take."""
    most = query(c.world, Room(place)).ships if place in c.world.state.planets else None
    return wanted if most is None else max(0, min(wanted, most))


def of_kind(c: Context, seat: Seat, kind: str) -> list[int]:
    """A player's ships that a card tells apart."""
    ships = c.world.state.ships
    return [at for at in c.world.special_ships if (ships[at].owner, ships[at].kind) == (seat, kind)]


async def return_ships(c: Context, seat: Seat, ships: Ships) -> int:
    """To the owner's other colonies. Returns how many went to the warp for want of one."""
    if c.world.listeners[Returning]:
        await offer(c, Returning(seat, ships := dict(ships)))
    ships = movable(c, seat, await free_to_leave(c, seat, ships))
    count = sum(ships.values())
    if not count:
        return 0
    for place, lifted in ships.items():
        await _carry(c, seat, place, TRANSIT, lifted)
    count = min(count, c.world.count(seat, TRANSIT))
    among = berths(c, c.world.colonies(seat), count)
    if placed := min(count, sum(among.values())):
        c.world.log("log.returns", who=seat, n=placed)
        await distribute(c, seat, TRANSIT, placed, among, "ask.return")
        await settle_colonies(c)
    if placed == count:
        return 0
    c.world.log("log.nowhere-to-go", who=seat, n=count - placed)
    return await lose(c, seat, {TRANSIT: count - placed})


def berths(c: Context, planets: Sequence[Place], count: int) -> Ships:
    """How many of that many ships each planet could take."""
    if not c.world.listeners[Room]:
        return dict.fromkeys(planets, count)
    return {planet: free for planet in planets if (free := room(c, planet, count))}


async def distribute(
    c: Context,
    seat: Seat,
    source: Place,
    count: int,
    among: Ships,
    topic: str,
    picker: Seat | None = None,
) -> None:
    """The owner shares them out `among` planets, each up to its limit; `topic` is the prompt."""
    world = c.world
    prompt = (
        message(topic, n=count) if picker is None else message("ask.place-for", n=count, who=seat)
    )
    shares = await ask.destinations(c, seat, prompt, among, count, picker)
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
    of_outcome: bool = False,
) -> int:
    """Send these ships to the warp. Returns how many reached it, even if they came back."""
    ships = movable(c, seat, ships)
    if not ships:
        return 0
    world = c.world
    refuge = any(world.count(seat, at) > ships.get(at, 0) for at in world.colonies(seat))
    loss = Losing(seat, ships, sum(ships.values()), c.agent if by is None else by, side, refuge)
    loss.of_outcome, loss.chooser = of_outcome, chooser
    await offer(c, loss)
    # A response may have moved some of them out of harm's way.
    left = 0
    for place, count in movable(c, seat, loss.ships).items():
        lifted = await _carry(c, seat, place, TRANSIT, count, loss.chooser)
        left += count if place == TRANSIT else lifted
    for place, count, card in loss.captured:
        if count := min(count, left):
            left -= count
            world.log("log.ships-captured", who=seat, n=count, card=card)
            await _carry(c, seat, TRANSIT, place, count)
    removed = min(loss.removed, left)
    saved = min(loss.saved, left - removed)
    warped = left - removed - saved
    if loss.stranded and left:
        world.log("log.nowhere-to-go", who=seat, n=min(loss.stranded, left))
    lost = Lost(seat, 0, 0, loss.by, side)
    if removed:
        c.report("log.ships-removed", who=seat, n=removed)
        lost.removed = await _carry(c, seat, TRANSIT, REMOVED, removed)
    if warped:
        c.report("log.ships-lost", who=seat, n=warped)
        lost.to_warp = await _carry(c, seat, TRANSIT, WARP, warped)
        c.encounter.warped[seat] = c.encounter.warped.get(seat, 0) + lost.to_warp
    turned_back = await return_ships(c, seat, {TRANSIT: saved}) if saved else 0
    await settle_colonies(c)
    if lost.to_warp or lost.removed:
        await afterwards(c, lost)
    if warped and loss.by is not None:
        await afterwards(c, Struck(loss.by, [seat], warped))
    return warped + turned_back


async def remove_these(c: Context, seat: Seat, handles: Sequence[int]) -> None:
    """These very ships of the player's leave the game."""
    for ship in handles:
        c.world.shift(seat, c.world.state.ships[ship].place, REMOVED, 1, [ship])
    c.report("log.ships-removed", who=seat, n=len(handles))
    await settle_colonies(c)
    await afterwards(c, Lost(seat, 0, len(handles), c.agent, None))


async def remove(c: Context, seat: Seat, ships: Ships) -> None:
    """Out of the game, from wherever they are."""
    count = sum(ships.values())
    await move(c, seat, ships, REMOVED, stoppable=False)
    c.report("log.ships-removed", who=seat, n=count)
    await afterwards(c, Lost(seat, 0, count, c.agent, None))


def removable(c: Context, seat: Seat) -> int:
    """How many can leave the game, where a player keeps as many ships as a win needs."""
    world = c.world
    return max(0, world.fleet_size(seat) - world.count(seat, REMOVED) - world.goal)


def eradicate(c: Context, loss: Losing) -> None:
    """They leave the game instead, as far as they are `removable`."""
    count = max(0, min(loss.to_warp, removable(c, loss.seat) - loss.removed))
    loss.to_warp -= count
    loss.removed += count


async def lose_chosen(
    c: Context,
    seat: Seat,
    count: int,
    *,
    chooser: Seat | None = None,
    among: Ships | None = None,
    of_outcome: bool = False,
) -> int:
    """The owner, or the chooser, picks which; as many as possible where there are too few."""
    chooser = seat if chooser is None else chooser
    among = in_play(c, seat) if among is None else among
    count = min(count, sum(among.values()))
    prompt = message("ask.lose" if chooser == seat else "ask.destroy", n=count, who=seat)
    picked = await ask.ships(c, chooser, prompt, among, count, count, hostile=chooser != seat)
    return await lose(c, seat, picked, chooser=chooser, of_outcome=of_outcome)


async def retrieve(
    c: Context,
    seat: Seat,
    count: int,
    *,
    to: Place | None = None,
    oldest: bool = False,
    picker: Seat | None = None,
) -> int:
    """From the warp to colonies, or `to` a given place; any extra ships go to colonies.

    Those that were lost in this encounter leave first, unless the `oldest` are asked for.
    """
    world = c.world
    count = min(count, world.in_warp(seat))
    if count <= 0:
        return 0
    retrieving = Retrieving(seat, count, world.colonies(seat), to)
    await offer(c, retrieving)
    to = retrieving.to
    wanted = min(retrieving.count, world.in_warp(seat))
    if world.warp_worlds:
        emptied = await _leave_warp_worlds(c, seat, wanted, has_goal=to is not None)
        retrieving.places = [place for place in retrieving.places if place not in emptied]
        wanted = min(wanted, world.count(seat, WARP))
    direct = 0 if to is None else min(count, wanted)
    places = [place for place in retrieving.places if place in world.state.planets]
    rest = min(wanted - direct, sum(berths(c, places, wanted).values()))
    if not direct + rest:
        return 0
    c.report("log.retrieves", who=seat, n=direct + rest)
    if recent := c.encounter.warped.get(seat, 0):
        left = world.count(seat, WARP) - direct - rest
        c.encounter.warped[seat] = min(recent, left) if oldest else max(0, recent - direct - rest)
    if to is not None and to in world.state.planets:
        await land(c, to, {seat: {WARP: direct}})
    elif to is not None:
        await _carry(c, seat, WARP, to, direct)
    if placed := min(rest, world.count(seat, WARP)):
        await distribute(c, seat, WARP, placed, berths(c, places, placed), "ask.retrieve", picker)
    await settle_colonies(c)
    await afterwards(c, Retrieved(seat, direct + rest))
    return direct + rest


async def _leave_warp_worlds(c: Context, seat: Seat, count: int, *, has_goal: bool) -> list[Place]:
    """Ships on a planet in the warp can be the ones retrieved. Returns the planets left empty."""
    world = c.world
    ashore = {at: n for at in world.warp_worlds if (n := world.count(seat, at))}
    if not ashore or not (has_goal or len(world.colonies(seat)) > len(ashore)):
        return []
    among = {WARP: loose} | ashore if (loose := world.count(seat, WARP)) else ashore
    picked = await ask.ships(c, seat, message("ask.retrieve-from", n=count), among, count, count)
    for planet in ashore:
        world.shift(seat, planet, WARP, picked.get(planet, 0))
    return [planet for planet in ashore if not world.count(seat, planet)]


async def land(c: Context, planet: Place, ships: dict[Seat, Ships]) -> None:
    """All of them at the same instant."""
    world = c.world
    landing = Landing(planet, {seat: own for seat, own in ships.items() if any(own.values())})
    if not landing.ships:
        return
    await offer(c, landing)
    landed = Landed(planet, [], [])
    crowded_out: dict[Seat, Ships] = {}
    arrivals = list(landing.ships.items())
    if world.listeners[Room]:
        arrivals.sort(key=lambda each: world.timing_order().index(each[0]))
    for seat, own in arrivals:
        own = await free_to_leave(c, seat, own)
        own = movable(c, seat, own, in_deal=c.encounter.outcome == "deal")
        if seat not in landing.turned_away:
            own, crowded_out[seat] = _first_of(own, room(c, planet, sum(own.values())))
        if own and seat not in landing.turned_away:
            landed.seats.append(seat)
            if not world.count(seat, planet):
                landed.founders.append(seat)
            for place, count in own.items():
                await _carry(c, seat, place, planet, count)
            # A card is always named, as the results quote this line alone.
            world.log("log.lands", who=seat, n=sum(own.values()), at=planet, **c.cause)
    for seat in landing.turned_away:
        await return_ships(c, seat, landing.ships[seat])
    for seat, own in crowded_out.items():
        if own:
            world.log("log.no-room", who=seat, n=sum(own.values()), at=planet)
            adrift = {at: n for at, n in own.items() if at not in world.state.planets}
            await return_ships(c, seat, adrift)
    await settle_colonies(c)
    if landed.seats:
        await afterwards(c, landed)
    if landed.founders:
        await afterwards(c, Founded(landed.founders[:]))


def _first_of(ships: Ships, count: int) -> tuple[Ships, Ships]:
    """That many of them, and the rest."""
    first: Ships = {}
    for place, there in ships.items():
        if taken := min(there, count - sum(first.values())):
            first[place] = taken
    return first, {at: left for at, n in ships.items() if (left := n - first.get(at, 0))}


def open_planets(c: Context, seat: Seat, planets: Sequence[Place]) -> list[Place]:
    """Those of them where the player has no colony, and there is room for one."""
    return list(berths(c, [at for at in planets if not c.world.count(seat, at)], 1))


async def found_colony(
    c: Context, seat: Seat, planets: Sequence[Place], most: int = COLONY_SHIPS
) -> Place | None:
    """A free colony on one of these planets, of ships from the player's other colonies."""
    among = open_planets(c, seat, planets)
    spare = on_colonies(c, seat, outside_encounter=True)
    if not among or not (spare := await free_to_leave(c, seat, spare)):
        return None
    planet = await ask.planet(
        c, seat, message("ask.colony-where"), among, lambda each: hints.colony_worth(c, seat, each)
    )
    most = room(c, planet, most)
    prompt = message("ask.colony-ships", at=planet, n=most)
    await land(
        c, planet, {seat: await ask.ships(c, seat, prompt, spare, 1, most, usual=defaults.SETTLERS)}
    )
    return planet
