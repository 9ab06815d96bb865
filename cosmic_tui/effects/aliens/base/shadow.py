from cosmic_tui.effects.shared import fleets
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import last_colony_at_stake
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.public.terms import OFFENSE, Place, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import declare, play_super
from cosmic_tui.engine.timing.windows import DestinyDrawn, Resolving

shadow = Alien("shadow")


def victims(c: Context, drawn: DestinyDrawn) -> list[Seat]:
    return [
        seat
        for seat in c.others
        if (drawn.as_wild or seat == drawn.named) and ships.on_colonies(c, seat)
    ]


@shadow.power(
    DestinyDrawn,
    aims=victims,
    worth=lambda c, _: hints.threat(c, c.target),
    harm=TRIFLING,
    declares=True,
)
async def execute(c: Context, _: DestinyDrawn) -> None:
    victim = c.target
    colonies = ships.on_colonies(c, victim)
    if not colonies:
        return

    def weakness(planet: Place) -> float:
        return (not c.world.is_home(victim, planet)) / 2 - colonies[planet]

    planet = await ask.planet(c, c.seat, c.message("where", who=victim), list(colonies), weakness)
    await declare(c, planet=planet)
    there = c.world.count(victim, planet)
    warped = await ships.lose(c, victim, {planet: c.number("ships")})
    executed = warped or c.world.count(victim, planet) < there
    if executed and await play_super(c):
        await ships.retrieve(c, c.seat, c.number("ships"), to=planet)


shadow.super_on_request(
    role="offense",
    when=lambda c, _: c.world.state.turn.seat == c.seat and c.world.in_warp(c.seat),
    worth=2.0,
)


@shadow.wild(
    Resolving,
    when=lambda c, _: (
        c.encounter.outcome == OFFENSE
        and combat.opposing_face(c).is_attack
        and fleets.uninvolved(c)
    ),
    worth=lambda c, _: 3.0 if last_colony_at_stake(c) else 1.5,
)
async def drag_down_the_winners(c: Context, resolving: Resolving) -> None:
    await fleets.pay(c, c.number("wild_ships"), fleets.uninvolved(c))
    for party in resolving.parties:
        if party.side == OFFENSE:
            party.fate, party.by = "lose", c.seat
