from cosmic_tui.effects.shared.fleets import can_spare, on_other_colonies
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice.prospects import attacks_in_hand, laid_attack, low_total_wins
from cosmic_tui.engine.book.abilities import Moment
from cosmic_tui.engine.public.terms import Place
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Rejoined
from cosmic_tui.engine.timing.simultaneous import afterwards
from cosmic_tui.engine.timing.windows import BeforeCards, CardsChosen

amoeba = Alien("amoeba")

GROW, SHRINK = "grow", "shrink"
USUAL_GROWTH = 6


def refuges(c: Context) -> list[Place]:
    return [each for each in c.world.colonies(c.seat) if each != c.post(c.seat, c.side)]


def engaged(c: Context) -> int:
    return sum(ships.movable(c, c.seat, {c.post(c.seat, c.side): c.own_ships}).values())


def directions(c: Context, _: Moment) -> list[str]:
    return [GROW] * bool(on_other_colonies(c)) + [SHRINK] * bool(engaged(c) and refuges(c))


def worth_with(c: Context, attack: int | None) -> float:
    """Back a good card with spare ships, and save ships from a poor one."""
    if attack is None:
        return -1.0
    if c.aim == GROW:
        return 1.0 if attack >= 10 and can_spare(c) and not low_total_wins(c) else -1.0
    return 0.5 if attack <= 4 and c.own_ships > 1 else -1.0


async def resize(c: Context, most: int) -> None:
    post = c.post(c.seat, c.side)
    if c.aim == GROW:
        among = await ships.free_to_leave(c, c.seat, on_other_colonies(c))
        prompt = c.message("bring", n=min(most, sum(among.values())))
        picked = await ask.ships(c, c.seat, prompt, among, 1, most, usual=USUAL_GROWTH)
        if post == c.planet and not c.own_ships:
            await ships.land(c, post, {c.seat: picked})
        else:
            await ships.move(c, c.seat, picked, post)
            if post == c.planet:
                await afterwards(c, Rejoined(post))
    elif most := min(most, engaged(c)):
        count = await ask.number(c, c.seat, c.message("pull"), 1, most, lambda: c.own_ships - 1)
        among = dict.fromkeys(refuges(c), count)
        shares = await ask.destinations(c, c.seat, c.message("ask.return", n=count), among, count)
        for planet, share in shares.items():
            await ships.move(c, c.seat, {post: share}, planet)
        for planet in shares:
            await afterwards(c, Rejoined(planet))
    c.say("resized", who=c.seat, n=c.own_ships)


def has_ships(c: Context, _: CardsChosen) -> int:
    return c.own_ships


def ally_worth(c: Context, _: CardsChosen) -> float:
    """More ships earn a defensive ally more rewards."""
    reserves = on_other_colonies(c) if c.aim == GROW else {}
    spare = sum(reserves.values()) >= 2 * len(reserves) + 2
    return 0.5 if spare and c.side == "defense" else -0.5


@amoeba.super(CardsChosen, when=has_ships, aims=directions, worth=ally_worth)
@amoeba.power(
    CardsChosen, when=has_ships, aims=directions, worth=lambda c, _: worth_with(c, laid_attack(c))
)
async def ooze(c: Context, _: CardsChosen) -> None:
    await resize(c, c.world.fleet_size(c.seat))


@amoeba.wild(
    BeforeCards,
    aims=directions,
    worth=lambda c, _: worth_with(c, max(attacks_in_hand(c), default=None)),
)
async def ooze_a_little(c: Context, _: BeforeCards) -> None:
    await resize(c, c.number("wild_ships"))
