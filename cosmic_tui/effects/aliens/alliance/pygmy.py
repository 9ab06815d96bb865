from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice.prospects import boost_worth
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model.state import Planet
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, Place
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import PlanetLeft, Rewarding, SettingUp
from cosmic_tui.engine.timing.queries import ColonyWorth, Faces, Room, Victory
from cosmic_tui.engine.timing.windows import Revealed

pygmy = Alien("pygmy", fixed=True)
pygmy.never_lost()
pygmy.never_zapped()
shrunk = pygmy.flag("shrunk")


@pygmy.clause(SettingUp)
async def spread_out(c: Context, _: SettingUp) -> None:
    world = c.world
    homes, colour = world.system(c.seat), world.state.players[c.seat].colour
    extra = [f"{colour}-{len(homes) + n + 1}" for n in range(len(homes))]
    world.state.planets.update({planet: Planet(c.seat) for planet in extra})
    world.index_board()
    for old, new in zip(homes, extra, strict=True):
        world.shift(c.seat, old, new, world.count(c.seat, old) // 2)
    c.say("spreads", who=c.seat, n=len(homes) + len(extra))


@pygmy.adjusts(Victory, "power", tier=Tier.FIRST)
def count_half(c: Context, standing: Victory) -> None:
    worlds = c.world.system(c.seat)
    for seat in c.rivals if standing.for_the_win else ():
        held = sum(
            c.world.count(seat, at) > 0 or standing.landings.get(seat) == at for at in worlds
        )
        standing.scores[seat] -= held - held // 2


def departing(c: Context, planet: Place) -> int:
    """Beaten defenders keep their berths until the winners have landed."""
    encounter = c.encounter
    landing = any(c.world.count(seat, OFFENSE) for seat in c.world.seats)
    if (encounter.planet, encounter.outcome) != (planet, OFFENSE) or not (
        encounter.fought and landing
    ):
        return 0
    return max(0, c.ships_in(c.defense, DEFENSE) - c.world.count(c.defense, planet))


@pygmy.adjusts(Room, "power")
def four_berths(c: Context, room: Room) -> None:
    if c.world.system_of(room.planet) == c.seat:
        there = sum(c.world.count(seat, room.planet) for seat in c.world.seats)
        room.ships = c.number("ships") - there - departing(c, room.planet)


def excess(c: Context, planet: Place) -> int:
    return max(0, sum(c.world.count(seat, planet) for seat in c.world.seats) - c.number("ships"))


@pygmy.clause(PlanetLeft, when=lambda c, _: any(excess(c, at) for at in c.world.system(c.seat)))
async def make_room(c: Context, _: PlanetLeft) -> None:
    """A planet may come from another system with its ships. The last in timing order give way."""
    for planet in c.world.system(c.seat):
        for seat in reversed(c.world.timing_order()):
            if count := min(excess(c, planet), c.world.count(seat, planet)):
                c.world.log("log.no-room", who=seat, n=count, at=planet)
                await ships.return_ships(c, seat, {planet: count})


@pygmy.adjusts(ColonyWorth, "power")
def cramped(c: Context, colony: ColonyWorth) -> None:
    if c.world.system_of(colony.planet) == c.seat and not ships.room(c, colony.planet, 1):
        colony.worth = 0.0


@pygmy.wild(
    Rewarding,
    tier=Tier.LATE,
    when=lambda _, m: m.count > 0,
    worth=lambda c, m: -3.0 if m.seat in (c.seat, c.partner) else m.count / 4 - 0.4,
)
async def belittle(c: Context, due: Rewarding) -> None:
    due.count //= 2
    c.say("halves", who=due.seat, n=due.count)


def defends_home_against_attack(c: Context, _: Revealed) -> bool:
    return c.planet in c.world.system(c.seat) and combat.opposing_face(c).is_attack


def super_worth(c: Context, _: Revealed) -> float:
    value = combat.opposing_face(c).value
    return boost_worth(c, value // 2 - value, OFFENSE)


@pygmy.super(Revealed, when=defends_home_against_attack, worth=super_worth)
async def shrink(c: Context, _: Revealed) -> None:
    c.leave(shrunk, label=c.proclaim("shrinks", who=c.offense))


@pygmy.adjusts(Faces, shrunk)
def halve(_: Context, faces: Faces) -> None:
    if faces.of[OFFENSE].is_attack:
        faces.of[OFFENSE].value //= 2
