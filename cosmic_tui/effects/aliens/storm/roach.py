from cosmic_tui.effects.shared.fleets import saving_worth
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import WARP, Place
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Landed, Moved, SettingUp
from cosmic_tui.engine.timing.windows import DefenseNamed, EncounterStarts

roach = Alien("roach", fixed=True)
roach.never_lost()
NEST = roach.berth()


@roach.clause(SettingUp)
async def hatch(c: Context, _: SettingUp) -> None:
    for _ship in range(c.number("ships_a_planet") * c.world.state.settings.planets):
        c.world.add_ship(c.seat, NEST, roach.id)


def brood(c: Context, planets: list[Place]) -> int:
    """How many could be placed there."""
    most = min(c.number("ships"), c.world.count(c.seat, NEST))
    return min(most, sum(ships.berths(c, planets, most).values()))


async def breed(c: Context, planets: list[Place]) -> None:
    if most := brood(c, planets):
        count = await ask.number(c, c.seat, c.message("how-many"), 1, most, lambda: most)
        c.say("breeds", who=c.seat, n=count)
        await ships.distribute(
            c, c.seat, NEST, count, ships.berths(c, planets, count), "ask.new-ships"
        )
        await settle_colonies(c)


@roach.power(
    DefenseNamed,
    role="defense",
    tier=Tier.LAST,
    when=lambda c, _: c.world.state.turn.seat != c.seat and brood(c, c.world.system(c.seat)),
    worth=1.5,
)
async def infest_home(c: Context, _: DefenseNamed) -> None:
    await breed(c, c.world.system(c.seat))


def abroad(c: Context) -> list[Place]:
    return [planet for planet in c.world.colonies(c.seat) if planet not in c.world.system(c.seat)]


@roach.power(EncounterStarts, role="offense", when=lambda c, _: brood(c, abroad(c)), worth=1.0)
async def infest_abroad(c: Context, _: EncounterStarts) -> None:
    await breed(c, abroad(c))


def in_the_warp(c: Context, _: Moved) -> list[int]:
    lost = c.world.moored[c.seat].get(WARP, ())
    return [ship for ship in lost if c.world.state.ships[ship].kind == roach.id]


@roach.clause(Moved, tier=Tier.EARLY, while_zapped=True, when=in_the_warp)
async def scuttle_home(c: Context, moved: Moved) -> None:
    lost = in_the_warp(c, moved)
    c.world.shift(c.seat, WARP, NEST, len(lost), lost)
    c.say("scuttle", who=c.seat, n=len(lost))


def has_settled(c: Context, landed: Landed) -> bool:
    return c.seat in landed.founders and c.world.count(c.seat, landed.planet) > 0


@roach.wild(
    Landed,
    when=lambda c, m: (
        c.won and m.planet == c.planet and has_settled(c, m) and c.world.in_warp(c.seat)
    ),
    worth=lambda c, _: saving_worth(c, 1.0),
)
async def move_in(c: Context, landed: Landed) -> None:
    most = ships.room(c, landed.planet, min(c.number("ships"), c.world.in_warp(c.seat)))
    count = await ask.number(c, c.seat, c.message("from-warp"), min(1, most), most, lambda: most)
    await ships.retrieve(c, c.seat, count, to=landed.planet)


@roach.super(
    Landed, when=lambda c, m: has_settled(c, m) and brood(c, c.world.colonies(c.seat)), worth=1.0
)
async def swarm(c: Context, _: Landed) -> None:
    await breed(c, c.world.colonies(c.seat))
