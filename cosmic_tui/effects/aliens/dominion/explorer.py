from cosmic_tui.effects.shared.conditions import won_or_dealt
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import planets, plays
from cosmic_tui.engine.advice.prospects import boost_worth
from cosmic_tui.engine.advice.stopping import adds_to_total
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model.state import Planet
from cosmic_tui.engine.public.terms import Place, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import SettingUp
from cosmic_tui.engine.timing.windows import Aimed, Claim, Payouts, Revealed

explorer = Alien("explorer")
undiscovered = explorer.counter("planets")
discovered = explorer.flag("discovered", "game")
expedition = explorer.flag("expedition")
GENESIS = "genesis-planet"


@explorer.clause(SettingUp)
async def chart_the_unknown(c: Context, _: SettingUp) -> None:
    undiscovered.set(c.power, c.number("planets"))


def new_name(c: Context, system: Seat) -> Place:
    """It is numbered on from that system's own, wherever those are now."""
    colour = c.world.state.players[system].colour
    numbers = [at.rpartition("-")[2] for at in c.world.state.planets if at.startswith(f"{colour}-")]
    return f"{colour}-{max([c.world.goal, *map(int, numbers)]) + 1}"


def discovery_worth(c: Context, _: Aimed) -> float:
    """A new planet has no defenders."""
    return (
        0.5 + c.world.count(c.defense, c.planet) / 4
        if c.world.is_foreign(c.seat, c.planet)
        else -1.0
    )


@explorer.power(
    Aimed,
    role="offense",
    label="discover",
    when=lambda c, _: undiscovered.of(c.power),
    worth=discovery_worth,
)
async def discover(c: Context, _: Aimed) -> None:
    system = c.world.system_of(c.planet)
    planet = new_name(c, system)
    undiscovered.set(c.power, undiscovered.of(c.power) - 1)
    planets.add_planet(c, planet, system)
    c.leave(discovered, planet=planet, label=c.message("discovered"))
    planets.aim_gate(c, planet)


def discoveries(c: Context) -> list[Place]:
    return [present(mark.planet) for mark in c.marks(discovered)]


def renown(c: Context) -> int:
    def standing(occupants: list[Seat]) -> str:
        return "absent" if c.seat not in occupants else "shared" if occupants[1:] else "alone"

    return sum(c.number(standing(c.world.occupants(at))) for at in discoveries(c))


@explorer.power(
    Revealed,
    when=lambda c, _: discoveries(c) and combat.both_attack(c),
    worth=lambda c, _: boost_worth(c, renown(c)),
    harm=adds_to_total(renown),
)
async def boast(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, c.side, renown(c))


@explorer.super(
    Revealed,
    when=lambda c, _: c.planet in discoveries(c),
    worth=lambda c, _: boost_worth(c, c.number("super_bonus")),
)
async def know_the_ground(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, c.side, c.number("super_bonus"))


def wild_worth(c: Context, aimed: Aimed) -> float:
    settled = GENESIS in c.world.state.planets and c.world.count(c.seat, GENESIS)
    return -1.0 if settled else discovery_worth(c, aimed) + 0.5


@explorer.wild(Aimed, worth=wild_worth)
async def find_genesis(c: Context, _: Aimed) -> None:
    system = c.world.system_of(c.planet)
    if GENESIS not in c.world.state.planets:
        planets.add_planet(c, GENESIS, system)
    elif GENESIS not in c.world.system(system):
        await planets.relocate(c, {GENESIS: Planet(system)})
    planets.aim_gate(c, GENESIS)
    c.leave(expedition)


@explorer.lingering(Payouts, expedition, tier=Tier.EARLY, when=lambda c, _: c.is_offense)
async def bring_back_finds(c: Context, due: Payouts) -> None:
    succeeded = won_or_dealt(c)
    due.claims.append(
        Claim(c.seat, c.own_ships if succeeded else c.number("wild_rewards"), for_ships=succeeded)
    )
