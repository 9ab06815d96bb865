from functools import partial

from cosmic_tui.effects.shared import fleets
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import planets, powers, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import ENDS_THE_GAME, TRIFLING, leads_to_a_colony
from cosmic_tui.engine.book.abilities import Tier, Use
from cosmic_tui.engine.public.terms import Place, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import declare
from cosmic_tui.engine.timing.queries import ColonyWorth, Victory
from cosmic_tui.engine.timing.victory import victory
from cosmic_tui.engine.timing.windows import EncounterStarts

locust = Alien("locust")
devoured = locust.mark("devoured", int, "game", on_board=True)  # they outlast the power


@locust.adjusts(Victory, devoured, tier=Tier.FIRST)
def count_devoured(c: Context, standing: Victory) -> None:
    standing.scores[c.seat] += c.read(devoured) * c.number("colonies")


def abroad(c: Context) -> list[Place]:
    return [at for at in c.world.colonies(c.seat) if c.world.is_foreign(c.seat, at)]


def rivals_on(c: Context, planet: Place) -> int:
    return sum(c.world.count(seat, planet) for seat in c.others)


def alone_on(c: Context) -> list[Place]:
    return [at for at in abroad(c) if not rivals_on(c, at)]


async def devour(c: Context, planet: Place) -> None:
    count = 1
    for mark in c.marks(devoured):
        if mark.seat == c.seat:
            count += mark.data
            c.remove_mark(mark)
    c.leave(devoured, count, target=c.seat, label=c.message("devoured", n=count))
    c.say("devours", who=c.seat, at=planet, n=c.number("colonies"))
    await ships.return_ships(c, c.seat, {planet: c.world.count(c.seat, planet)})
    await planets.destroy_planet(c, planet)


def harm(c: Context, use: Use) -> float:
    meals = len(alone_on(c.as_seat(use.seat)))
    return ENDS_THE_GAME if victory(c.world).needs(use.seat) <= meals else TRIFLING


@locust.power(EncounterStarts, when=lambda c, _: alone_on(c), harm=harm)
async def swarm(c: Context, _: EncounterStarts) -> None:
    while bare := alone_on(c):
        await devour(c, bare[0])


@locust.adjusts(ColonyWorth, "power")
def prefer_solitude(c: Context, colony: ColonyWorth) -> None:
    others = set(c.world.occupants(colony.planet)) - {c.encounter.defense}
    if colony.seat == c.seat and c.world.is_foreign(c.seat, colony.planet) and not others:
        colony.worth *= c.number("colonies")


def overrun(c: Context) -> list[Place]:
    return [at for at in abroad(c) if 0 < rivals_on(c, at) < c.world.count(c.seat, at)]


@locust.super(
    EncounterStarts, once=True, when=lambda c, _: overrun(c), worth=2.5, harm=leads_to_a_colony
)
async def gorge(c: Context, _: EncounterStarts) -> None:
    if among := overrun(c):
        await devour(
            c, await ask.planet(c, c.seat, c.message("which"), among, partial(rivals_on, c))
        )


def exposed(c: Context) -> list[Place]:
    home = powers.holder_of(c, locust.id)
    return [at for at in c.world.state.planets if c.world.system_of(at) != home]


def damage(c: Context, planet: Place) -> float:
    def loss(seat: Seat) -> float:
        if not c.world.is_foreign(seat, planet):
            return -2.0 if seat in (c.seat, c.partner) else 0.2
        return -3.0 if seat in (c.seat, c.partner) else 1.0 + 1.5 * hints.near_win(c, seat)

    return sum(map(loss, c.world.occupants(planet)))


def wild_worth(c: Context, _: EncounterStarts) -> float:
    affordable = fleets.spare_ships(fleets.on_other_colonies(c)) >= c.number("wild_ships")
    return max(damage(c, at) for at in exposed(c)) - (2 if affordable else 5)


@locust.wild(
    EncounterStarts,
    when=lambda c, _: exposed(c) and sum(fleets.payable(c).values()) >= c.number("wild_ships"),
    worth=wild_worth,
    declares=True,
    then="give-to-alien",
)
async def blight(c: Context, _: EncounterStarts) -> None:
    planet = await ask.planet(c, c.seat, c.message("destroy"), exposed(c), partial(damage, c))
    await declare(c, planet=planet)
    await fleets.pay(c, c.number("wild_ships"))
    await planets.destroy_planet(c, planet)
