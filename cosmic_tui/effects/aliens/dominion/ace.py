from functools import partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import plays, powers, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import needs_outright_win
from cosmic_tui.engine.advice.stopping import ENDS_THE_GAME, leads_to_a_colony
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, WARP, Outcome, Place, other
from cosmic_tui.engine.public.views import Ambition
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import SettingUp
from cosmic_tui.engine.timing.queries import Ambitions, Victory
from cosmic_tui.engine.timing.windows import Party, Resolving, Revealed, Targeting, TurnStarts

ace = Alien("ace")

USUAL = "usual"
ON_THE_BRINK = 0.9


@ace.clause(SettingUp, tier=Tier.FIRST)
async def give_up_a_planet(c: Context, _: SettingUp) -> None:
    world = c.world
    planet = world.system(c.seat)[-1]
    c.say("gives-up", who=c.seat, at=planet)
    world.shift(c.seat, planet, WARP, world.count(c.seat, planet))
    del world.state.planets[planet]
    world.index_board()


@ace.power(TurnStarts, when=lambda c, _: c.world.abroad[c.seat], harm=ENDS_THE_GAME)
async def triumph(c: Context, _: TurnStarts) -> None:
    powers.claim_win(c, c.seat)


@ace.adjusts(Ambitions, "power")
def one_is_enough(c: Context, ambitions: Ambitions) -> None:
    world = c.world
    held = [at for at in world.colonies(c.seat) if world.is_foreign(c.seat, at)]
    steps: dict[Outcome, float] = {}
    if not held and OFFENSE in c.sides:
        steps[OFFENSE] = ON_THE_BRINK
    if not held and c.is_main:
        steps["deal"] = ON_THE_BRINK
    if c.is_defense and held == [c.encounter.planet]:
        steps[OFFENSE] = -ON_THE_BRINK
    progress = ON_THE_BRINK if held else 0.0
    ambitions.of.append(Ambition(c.seat, progress, per_outcome=steps, by_a_colony=True))


@ace.adjusts(Victory, "power")
def never_far_off(c: Context, standing: Victory) -> None:
    standing.poised += (c.seat,)


def exposed(c: Context, targeting: Targeting) -> list[Place]:
    if c.offense not in c.rivals or c.encounter.defense is not None:
        return []
    world = c.world
    return [
        at
        for at in world.colonies(c.seat)
        if world.is_foreign(c.seat, at) and targeting.named in (None, c.seat, world.system_of(at))
    ]


@ace.clause(Targeting, tier=Tier.LATE, when=exposed)
async def be_hunted(c: Context, targeting: Targeting) -> None:
    colonies = exposed(c, targeting)
    options = [*map(ask.place_option, colonies), Option(USUAL, c.message(USUAL))]

    def weakest() -> str:
        return min(colonies, key=lambda at: c.world.count(c.seat, at))

    pick = await ask.option(c, c.offense, c.message("hunt", who=c.seat), options, weakest)
    if pick.place is not None:
        c.encounter.defense, c.encounter.targets = c.seat, [pick.place]


@ace.wild(
    Revealed,
    then="give-to-alien",
    when=lambda c, _: set(c.others) <= set(c.members(other(c.side))),
    worth=lambda c, _: 2.5 if needs_outright_win(c) else -1.0,
)
async def stand_alone(c: Context, _: Revealed) -> None:
    plays.win_automatically(c, c.side)


def routed(c: Context, resolving: Resolving) -> list[Party]:
    own = (party for party in resolving.parties if (party.seat, party.side) == (c.seat, DEFENSE))
    return [party for party in own if party.fate == "lose" and c.own_ships]


def havens(c: Context) -> list[Place]:
    world = c.world
    left = world.system(world.system_of(c.planet)) + world.warp_worlds
    return list(ships.berths(c, [at for at in world.state.planets if at not in left], 1))


@ace.super(
    Resolving,
    then="discard",
    when=lambda c, m: routed(c, m) and havens(c),
    worth=2.5,
    harm=leads_to_a_colony,
)
async def relocate(c: Context, resolving: Resolving) -> None:
    worth = partial(hints.colony_worth, c, c.seat)
    for party in routed(c, resolving):
        party.planet = await ask.planet(c, c.seat, message("ask.colony-where"), havens(c), worth)
        party.fate = "land"
