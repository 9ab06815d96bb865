from cosmic_tui.catalog.catalog import flare_id
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared.conditions import is_due_some
from cosmic_tui.effects.shared.fleets import perishing_tokens
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Moment, Tier, Window
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Drew, Landed, Moved, Retrieved
from cosmic_tui.engine.timing.queries import Tokens
from cosmic_tui.engine.timing.windows import Regrouping, Resolved

horde = Alien("horde", fixed=True)
spawned = horde.flag("spawned", "game")  # the tokens outlive the sheet
swarming = horde.flag("swarming")
STRAY = flare_id(horde.id)


def supply(c: Context) -> int:
    in_use = sum(len(ships.of_kind(c, seat, horde.id)) for seat in c.world.seats)
    return c.number("tokens") - in_use


def can_grow(c: Context, moment: Drew | Retrieved) -> bool:
    return (
        moment.seat == c.seat
        and c.world.state.phase is not Phase.SETUP
        and supply(c) > 0
        and bool(ships.berths(c, c.world.colonies(c.seat), 1))
    )


async def add_ships(c: Context, kind: str, count: int) -> None:
    among = ships.berths(c, c.world.colonies(c.seat), count)
    count = min(count, sum(among.values()))
    if not c.marks(spawned):
        c.leave(spawned)
    shares = await ask.destinations(c, c.seat, message("ask.new-ships", n=count), among, count)
    for planet, share in shares.items():
        for _ in range(share):
            c.world.add_ship(c.seat, planet, kind)
    c.say("grows" if kind == horde.id else "recruits", who=c.seat, n=count)


async def multiply(c: Context, moment: Drew | Retrieved) -> None:
    if not c.marks(swarming) and await play_super(c):
        c.leave(swarming)
    each = c.number("super_tokens") if c.marks(swarming) else 1
    await add_ships(c, horde.id, min(supply(c), moment.count * each))


horde.power(Drew, when=can_grow, harm=TRIFLING)(multiply)
horde.power(Retrieved, when=can_grow, harm=TRIFLING)(multiply)
horde.super_on_request(worth=1.0)


@horde.adjusts(Tokens, spawned)
def no_real_ships(_: Context, tokens: Tokens) -> None:
    tokens.kinds += [horde.id, STRAY]


def perishing(c: Context, moved: Moved) -> list[int]:
    return perishing_tokens(c, moved, horde.id, STRAY)


@horde.lingering(Moved, spawned, tier=Tier.EARLY, when=perishing)
async def perish(c: Context, moved: Moved) -> None:
    gone = perishing(c, moved)
    for ship in gone:
        c.world.scrap_ship(ship)
    c.say("perish", who=moved.seat, n=len(gone))


@horde.wild(
    Regrouping,
    when=lambda c, m: is_due_some(c, m) and ships.berths(c, c.world.colonies(c.seat), 1),
    worth=lambda c, _: 0.2 if c.world.in_warp(c.seat) else 1.0,
)
async def recruit(c: Context, regrouping: Regrouping) -> None:
    regrouping.count -= 1
    await add_ships(c, STRAY, 1)


def lonely(c: Context, _: Moment) -> list[int]:
    records = c.world.state.ships
    return [
        ship
        for seat, moored in enumerate(c.world.moored)
        for ship in ships.of_kind(c, seat, STRAY)
        if all(records[each].kind == STRAY for each in moored[records[ship].place])
    ]


async def desert(c: Context, moment: Moment) -> None:
    for ship in lonely(c, moment):
        c.say("deserts", who=c.world.state.ships[ship].owner)
        c.world.scrap_ship(ship)
    await settle_colonies(c)


for moment in (Window, Landed, Resolved):
    horde.lingering(moment, spawned, tier=Tier.FIRST, when=lonely)(desert)
