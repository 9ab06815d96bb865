from functools import partial

from cosmic_tui.effects.shared.conditions import is_mine
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import planets, plays, powers, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import low_total_wins
from cosmic_tui.engine.advice.stopping import leads_to_a_colony
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model.state import Planet
from cosmic_tui.engine.public.terms import OFFENSE, Place, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Moved, Returning, Sending
from cosmic_tui.engine.timing.queries import ColonyAway, KeepsPower, Totals, Victory
from cosmic_tui.engine.timing.windows import Answering, DestinyDone, Inviting, Resolving

leviathan = Alien("leviathan")
# One for each player with ships aboard, and one for the offense in any case.
aboard = leviathan.flag("aboard")


def worldship(c: Context) -> Place:
    return present(c.mark.planet)


def fit_to_sail(c: Context, *, with_riders: bool) -> list[Place]:
    def may_ride(seat: Seat) -> bool:
        return seat == c.seat or (
            with_riders and seat not in (c.defense, c.as_seat(c.defense).partner)
        )

    homes = [planet for planet in c.world.system(c.seat) if planet != c.planet]
    return [planet for planet in homes if all(map(may_ride, c.world.occupants(planet)))]


def can_sail(c: Context, sending: Sending) -> bool:
    return (
        (sending.seat, sending.side) == (c.seat, OFFENSE)
        and not (sending.settled or c.encounter.resettling)
        and bool(fit_to_sail(c, with_riders=False))
    )


def crew_worth(c: Context, planet: Place) -> float:
    """Enough to land and to keep the colony, and no more than that to lose."""
    own = c.world.count(c.seat, planet)
    riders = sum(c.world.count(seat, planet) for seat in c.others)
    return (-10 if not own else -abs(own - 4)) + riders


def worth(c: Context, _: Sending) -> float:
    crewed = any(c.world.count(c.seat, at) for at in fit_to_sail(c, with_riders=False))
    return -1.0 if not crewed or low_total_wins(c) else 1.5


async def set_sail(c: Context, sending: Sending, among: list[Place]) -> None:
    planet = await ask.planet(c, c.seat, c.message("which"), among, partial(crew_worth, c))
    sending.settled = True
    c.say("sails", who=c.seat, at=planet, target=c.planet)
    c.leave(aboard, planet=planet, label=c.message("worldship"))
    for seat in c.world.timing_order():
        if count := c.world.count(seat, planet):
            if seat != c.seat:
                c.leave(aboard, seat=seat, planet=planet)
                c.encounter.allies[OFFENSE].append(seat)
                c.say("rides", who=seat, n=count)
            await ships.move(c, seat, {planet: count}, OFFENSE, stoppable=False)


@leviathan.power(Sending, when=can_sail, worth=worth)
async def sail(c: Context, sending: Sending) -> None:
    await set_sail(c, sending, fit_to_sail(c, with_riders=False))


def shared_planets(c: Context) -> list[Place]:
    alone = fit_to_sail(c, with_riders=False)
    return [planet for planet in fit_to_sail(c, with_riders=True) if planet not in alone]


@leviathan.super(
    Sending,
    when=lambda c, m: (
        (m.seat, m.side) == (c.seat, OFFENSE)
        and not (m.settled or c.encounter.resettling)
        and shared_planets(c)
    ),
    worth=lambda c, _: 1.7 if any(c.world.count(c.seat, at) for at in shared_planets(c)) else -0.5,
)
async def sail_with_riders(c: Context, sending: Sending) -> None:
    await set_sail(c, sending, shared_planets(c))


def helmsman(c: Context) -> Context:
    """Whoever has the power by now; if nobody has, the player who set sail."""
    holder = powers.holder_of(c, leviathan.id)
    return c.as_seat(c.offense if holder is None else holder)


@leviathan.adjusts(Totals, aboard)
def bulk(c: Context, totals: Totals) -> None:
    for side in helmsman(c).sides[:1] if c.is_offense else ():
        if totals.card(side):
            totals.of[side].append(combat.bonus_addend(c.number("bonus"), leviathan.id))


def is_under_way(c: Context) -> bool:
    """The colony has gone along with its planet, and still counts."""
    return c.world.count(c.seat, OFFENSE) > 0 and not c.world.count(c.seat, worldship(c))


@leviathan.adjusts(ColonyAway, aboard)
def still_there(c: Context, away: ColonyAway) -> None:
    away.so |= (away.seat, away.planet) == (c.seat, worldship(c)) and is_under_way(c)


@leviathan.lingering(Moved, aboard, when=lambda c, m: is_mine(c, m) and m.source == OFFENSE)
async def disperse(c: Context, _: Moved) -> None:
    """The colony ends only now, if these were the last aboard."""
    if worldship(c) in c.world.state.planets:
        c.world.vacate(c.seat, worldship(c))


@leviathan.adjusts(KeepsPower, aboard)
def still_home(c: Context, asked: KeepsPower) -> None:
    if asked.power.holder == c.seat and c.world.is_home(c.seat, worldship(c)) and is_under_way(c):
        asked.keeps |= c.world.homes[c.seat] + 1 >= c.world.homes_for_power


@leviathan.adjusts(Victory, aboard, tier=Tier.FIRST)
def still_abroad(c: Context, standing: Victory) -> None:
    standing.scores[c.seat] += c.world.is_foreign(c.seat, worldship(c)) and is_under_way(c)


@leviathan.lingering(Inviting, aboard, when=lambda c, m: c.seat in m.allowed)
async def already_allied(c: Context, inviting: Inviting) -> None:
    inviting.allowed.remove(c.seat)


@leviathan.lingering(Answering, aboard, tier=Tier.LAST, when=is_mine)
async def send_no_more(_: Context, answering: Answering) -> None:
    answering.sides.clear()


@leviathan.lingering(Resolving, aboard, tier=Tier.LAST)
async def disembark(c: Context, resolving: Resolving) -> None:
    for party in resolving.parties:
        if (party.seat, party.side, party.fate) != (c.seat, OFFENSE, "land"):
            continue
        crew, landing = c.world.count(c.seat, OFFENSE), 0
        if party.leads:
            most = min(crew, c.number("landing"))
            prompt = c.message("how-many", at=present(party.planet))
            chooser = helmsman(c).seat if OFFENSE in helmsman(c).sides else c.seat
            landing = await ask.number(c, chooser, prompt, 0, most, partial(max, 1, crew // 2))
        await sail_home(c, crew - landing)


async def sail_home(c: Context, count: int) -> None:
    if count:
        c.say("returns", who=c.seat, n=count, at=worldship(c))
        await ships.move(c, c.seat, {OFFENSE: count}, worldship(c))


@leviathan.lingering(Returning, aboard, when=lambda c, m: is_mine(c, m) and m.ships.get(OFFENSE))
async def stay_aboard(c: Context, returning: Returning) -> None:
    await sail_home(c, min(returning.ships.pop(OFFENSE), c.world.count(c.seat, OFFENSE)))


def trade_worth(c: Context, planet: Place, system: Seat) -> float:
    """Of that planet's going to that system."""
    gain = sum(
        (2 if seat in (c.seat, c.partner) else -1)
        * ((system not in (seat, c.world.partners[seat])) - (not c.world.is_home(seat, planet)))
        for seat in c.world.occupants(planet)
    )
    return float(gain)


@leviathan.wild(
    DestinyDone,
    when=lambda c, _: (
        c.encounter.defense is not None and c.world.system(c.seat) and c.world.system(c.defense)
    ),
    worth=lambda c, _: (
        -3.0 if hints.near_win(c, c.defense) and not hints.near_win(c, c.seat) else 2
    ),
    harm=leads_to_a_colony,
    then="give-to-alien",
)
async def trade_planets(c: Context, _: DestinyDone) -> None:
    moves: dict[Place, Planet] = {}
    for topic, giver, taker in (("give", c.seat, c.defense), ("take", c.defense, c.seat)):
        best = partial(trade_worth, c, system=taker)
        prompt = c.message(topic, who=c.defense)
        moves[await ask.planet(c, c.seat, prompt, c.world.system(giver), best)] = Planet(taker)
    await planets.relocate(c, moves)
    plays.end_encounter(c, "none", successful=True)
