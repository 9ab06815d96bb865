from collections.abc import Sequence

from cosmic_tui.effects.shared.cards import discard_one, spendable
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import planets, ships
from cosmic_tui.engine.advice.dice import whim
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, eyes
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import Place, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import declare, play_super
from cosmic_tui.engine.timing.moments import (
    Delivering,
    Landed,
    Rejoined,
    SettingUp,
    SuperChance,
)
from cosmic_tui.engine.timing.pauses import Picks, decide
from cosmic_tui.engine.timing.queries import ColonyWorth, Movable
from cosmic_tui.engine.timing.windows import BeforeCards, EncounterEnding, EncounterStarts, Resolved

saboteur = Alien("saboteur")
SUPPLY = saboteur.pile()
hostages = saboteur.mark("hostages", int)
TRAP, DECOY = "trap-token", "decoy-token"
SHIPS_AT_RISK = 0.1  # on the scale of a colony's worth


def beside(planet: Place) -> piles.Pile:
    return piles.beside(planet, saboteur.id)


def planted(c: Context) -> dict[Place, int]:
    stacks = c.world.state.piles
    return {at: token for at in c.world.state.planets for token in stacks.get(beside(at), ())}


def is_trap(c: Context, token: int) -> bool:
    return c.world.state.faces[token] == TRAP


def site_worth(c: Context, planet: Place) -> float:
    """For a trap, which would catch its owner's returning ships as well as anyone's."""
    if c.world.count(c.seat, planet):
        return -3.0
    return 1.0 + sum(c.world.count(seat, planet) for seat in c.others) / 10


@saboteur.adjusts(ColonyWorth, "power")
def mind_the_traps(c: Context, colony: ColonyWorth) -> None:
    """Its owner too goes by the token's back, or a default would show what the token is."""
    if c.world.pile(beside(colony.planet)):
        traps, decoys = c.number("traps_per_player"), c.number("decoys_per_player")
        colony.worth = colony.worth * decoys / (traps + decoys) - SHIPS_AT_RISK


async def pick_sites(c: Context, prompt: str, among: Sequence[Place], count: int) -> list[Place]:
    """The default leans away from home, but is left to chance so that it tells nothing for sure."""
    count = min(count, len(among))

    def usual() -> Picks:
        appeal = {at: site_worth(c, at) + 4 * whim(c, c.seat, at) for at in among}
        return sorted(among, key=appeal.__getitem__, reverse=True)[:count]

    options, asked = [ask.place_option(planet) for planet in among], c.message(prompt, n=count)
    return await decide(
        ask.question(
            c, c.seat, asked, options, usual, kind="several", least=count, most=count, secret=True
        )
    )


@saboteur.clause(SettingUp)
async def mine_the_cosmos(c: Context, _: SettingUp) -> None:
    world = c.world
    traps, decoys = (
        len(world.seats) * c.number(f"{each}_per_player") for each in ("traps", "decoys")
    )
    chosen = await pick_sites(c, "where-tokens", list(world.state.planets), traps + decoys)
    sites = [planet for planet in world.state.planets if planet in chosen]
    trapped = await pick_sites(c, "where-traps", sites, traps)
    for planet in sites:
        face = TRAP if planet in trapped else DECOY
        world.add_card(face, piles.TOKEN, beside(planet), eyes(c.seat))
    world.index_cards()


def is_mined(c: Context, arrival: Landed | Rejoined) -> bool:
    return bool(c.world.pile(beside(arrival.planet)))


async def spring(c: Context, arrival: Landed | Rejoined) -> None:
    planet = arrival.planet
    await declare(c, planet=planet)
    for token in c.world.pile(beside(planet)):
        c.world.put(token, SUPPLY, EVERYONE)
        c.say("turns-up", at=planet, card=c.world.state.faces[token])
        if is_trap(c, token) or (await play_super(c, planet) and await discard_one(c, "negotiate")):
            await planets.wipe(c, planet)


saboteur.power(Landed, when=is_mined, declares=True)(spring)
saboteur.power(Rejoined, when=is_mined, declares=True)(spring)


def super_worth(c: Context, offered: SuperChance) -> float:
    return -1.0 if c.world.count(c.seat, str(offered.about)) else 2.0


saboteur.super_on_request(when=lambda c, _: spendable(c, "negotiate"), worth=super_worth)


def moves(c: Context, _: EncounterStarts) -> list[str]:
    laid, spare = len(planted(c)), len(c.world.pile(SUPPLY))
    can_lay = spare > 0 and laid < len(c.world.state.planets)
    return ["lay"] * can_lay + ["swap"] * (laid > 0 and laid + spare > 1)


def best_swap(c: Context) -> tuple[float, Place, str]:
    """Its gain, a decoy's planet, and the trap to bring there from a planet or the supply."""
    tokens = planted(c)
    traps = {at: site_worth(c, at) for at, token in tokens.items() if is_trap(c, token)}
    if TRAP in c.world.ids(c.world.pile(SUPPLY)):
        traps[TRAP] = 0.0
    decoys = {at: site_worth(c, at) for at, token in tokens.items() if not is_trap(c, token)}
    if not traps or not decoys:
        return -1.0, next(iter(tokens)), ""
    site, trap = max(decoys, key=decoys.__getitem__), min(traps, key=traps.__getitem__)
    return decoys[site] - traps[trap], site, trap


async def lay_token(c: Context) -> None:
    prompt = c.message("which-token")
    token = await ask.card(c, c.seat, prompt, c.world.pile(SUPPLY), lambda each: is_trap(c, each))
    taken = planted(c)
    free = [planet for planet in c.world.state.planets if planet not in taken]
    planet = await ask.planet(c, c.seat, c.message("where"), free, lambda at: site_worth(c, at))
    c.world.put(token, beside(planet), eyes(c.seat))
    c.say("lays", who=c.seat, at=planet)


async def swap_tokens(c: Context) -> None:
    world, tokens = c.world, planted(c)
    sites = [ask.place_option(planet) for planet in tokens]
    prompt = c.message("swap-first")
    first = (await ask.option(c, c.seat, prompt, sites, lambda: best_swap(c)[1], secret=True)).id
    options = [ask.place_option(planet) for planet in tokens if planet != first] + [
        Option(face, c.message("from-supply", card=face), card=face)
        for face in sorted(set(world.ids(world.pile(SUPPLY))))
    ]

    def usual() -> str:
        trap = best_swap(c)[2]
        return max(options, key=lambda option: option.id == trap).id

    prompt = c.message("swap-second", at=first)
    pick = (await ask.option(c, c.seat, prompt, options, usual, secret=True)).id
    if pick in tokens:
        second = tokens[pick]
        c.say("swaps", who=c.seat, at=[first, pick])
    else:
        second = next(each for each in world.pile(SUPPLY) if world.state.faces[each] == pick)
        c.say("replaces", who=c.seat, at=first)
    vacated = world.where[second]
    world.put(second, beside(first), eyes(c.seat))
    world.put(tokens[first], vacated, eyes(c.seat))


@saboteur.clause(
    EncounterStarts,
    mandatory=False,
    label="tokens",
    aims=moves,
    worth=lambda c, _: 0.7 if c.aim == "lay" else best_swap(c)[0] / 4,
)
async def move_tokens(c: Context, _: EncounterStarts) -> None:
    await (lay_token(c) if c.aim == "lay" else swap_tokens(c))


def shared_planets(c: Context) -> list[Place]:
    return [planet for planet in c.world.colonies(c.seat) if c.world.count(c.opponent, planet)]


def ransom(c: Context, planet: Place) -> float:
    """Hostages on the target would be safe from the warp if their side lost."""
    return -1.0 if planet == c.planet else 0.5 + c.world.count(c.opponent, planet) / 4


@saboteur.wild(
    BeforeCards,
    when=lambda c, _: shared_planets(c),
    worth=lambda c, _: max(ransom(c, planet) for planet in shared_planets(c)),
    declares=True,
)
async def take_hostages(c: Context, _: BeforeCards) -> None:
    if among := shared_planets(c):
        prompt = c.message("which-hostages", who=c.opponent)
        planet = await ask.planet(c, c.seat, prompt, among, lambda at: ransom(c, at))
        await declare(c, targets=[c.opponent], planet=planet)
        label = c.proclaim("hostages", who=c.opponent, at=planet)
        count = c.world.count(c.opponent, planet)
        c.leave(hostages, count, target=c.opponent, planet=planet, label=label)


@saboteur.adjusts(Movable, hostages)
def hold_hostages(c: Context, movable: Movable) -> None:
    planet = present(c.mark.planet)
    if movable.seat == c.mark.target and planet in movable.ships and not movable.in_deal:
        free = c.world.count(movable.seat, planet) - c.read(hostages)
        if free > 0:
            movable.ships[planet] = min(movable.ships[planet], free)
        else:
            del movable.ships[planet]


@saboteur.lingering(Delivering, hostages, tier=Tier.FIRST)
async def trade_hostages(c: Context, delivering: Delivering) -> None:
    """A deal may have their owner vacate the planet."""
    if (delivering.term.giver, delivering.term.what) == (c.mark.target, c.mark.planet):
        c.remove_mark(c.mark)


@saboteur.lingering(
    Resolved,
    hostages,
    when=lambda c, _: c.failed_to_deal or c.encounter.outcome in (other(c.side), "both-lose"),
)
async def execute_hostages(c: Context, _: Resolved) -> None:
    c.remove_mark(c.mark)
    await ships.lose(c, present(c.mark.target), {present(c.mark.planet): c.read(hostages)})


@saboteur.lingering(EncounterEnding, hostages, tier=Tier.LAST)
async def free_hostages(c: Context, _: EncounterEnding) -> None:
    c.remove_mark(c.mark)
