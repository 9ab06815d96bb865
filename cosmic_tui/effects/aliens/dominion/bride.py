from functools import partial

from cosmic_tui.effects.shared.fleets import real_ships
from cosmic_tui.effects.shared.turns import turn_ender
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands, plays, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import best_odds, last_colony_at_stake
from cosmic_tui.engine.book.abilities import Moment, Tier, Window
from cosmic_tui.engine.combat import counts_as
from cosmic_tui.engine.model.state import Mark
from cosmic_tui.engine.public.terms import OFFENSE, SIDES, Place, Seat, Side
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, is_lost, is_working, present, query
from cosmic_tui.engine.timing.moments import PowerLost
from cosmic_tui.engine.timing.queries import Tokens
from cosmic_tui.engine.timing.windows import (
    Answering,
    BeforeCards,
    BeforeInvitations,
    Launched,
)

bride = Alien("bride")
vow = bride.mark("vow", str, "game")  # how its player stands with its target
RINGS = bride.berth()
WED, DIVORCED, REWED = "wed", "divorced", "rewed"


def vows(c: Context, *states: str) -> list[Mark[str]]:
    return [mark for mark in c.marks(vow) if mark.seat == c.seat and mark.data in states]


def spouses(c: Context) -> list[Seat]:
    """One, or none."""
    return [present(mark.target) for mark in vows(c, WED, REWED)]


def exes(c: Context) -> list[Seat]:
    return [present(mark.target) for mark in vows(c, DIVORCED)]


def change(c: Context, mark: Mark[str], state: str) -> None:
    mark.data, ended = state, state == DIVORCED
    mark.label = c.message("ex" if ended else "spouse", who=mark.seat)
    c.say("divorces" if ended else "marries", who=mark.seat, target=present(mark.target))


def can_marry(c: Context, _: BeforeInvitations) -> object:
    return not spouses(c) and c.opponent not in exes(c) and real_ships(c, c.opponent)


@bride.power(BeforeInvitations, role="main-player", label="marry", when=can_marry, worth=1.0)
async def marry(c: Context, _: BeforeInvitations) -> None:
    groom = c.opponent
    among = real_ships(c, groom)
    ring = await ask.ships(c, groom, c.message("ring", who=c.seat), among, 1, 1)
    await ships.move(c, groom, ring, RINGS, query(c.world, Tokens()).kinds, stoppable=False)
    change(c, c.leave(vow, WED, target=groom), WED)


@bride.super(Launched, when=lambda c, _: not spouses(c) and c.opponent in exes(c), worth=1.0)
async def remarry(c: Context, _: Launched) -> None:
    for mark in vows(c, DIVORCED):
        if mark.target == c.opponent:
            change(c, mark, REWED)


def hosting_spouse(c: Context, answering: Answering) -> list[Side]:
    couple = {c.seat, *spouses(c)}
    hosts = [side for side in SIDES if c.leader(side) in couple and side not in answering.sides]
    return hosts if answering.seat in couple else []


@bride.clause(Answering, tier=Tier.EARLY, when=hosting_spouse)
async def need_no_invitation(c: Context, answering: Answering) -> None:
    answering.sides += hosting_spouse(c, answering)


def confidants(c: Context, _: Window) -> list[Seat]:
    sheet = c.world.power_of.get(bride.id)
    if sheet is None or not is_working(c.world, sheet):
        return []
    couple = [present(sheet.holder), *spouses(c.as_seat(present(sheet.holder)))]
    return [seat for seat in couple if seat != c.seat] if c.seat in couple and c.hand else []


@bride.everyone(
    Window,
    mandatory=False,
    label="show",
    aims=confidants,
    worth=-0.1,
)
async def confide(c: Context, _: Window) -> None:
    prompt = c.message("show-which", who=c.target)
    hands.show(
        c,
        c.seat,
        await ask.cards(c, c.seat, prompt, c.hand, 1, len(c.hand), hints.best(c)),
        c.target,
    )


def backs(c: Context, helper: Seat, leader: Seat) -> bool:
    led = c.as_seat(leader)
    return led.is_main and helper in c.encounter.allies[led.side] and not c.encounter.played


def trade_worth(c: Context, window: Window) -> float:
    together = backs(c, c.target, c.seat) or backs(c, c.seat, c.target)
    return 0.8 if together and isinstance(window, BeforeCards) else -0.2


async def put_forward(c: Context, giver: Seat, taker: Seat, least: int) -> list[int]:
    """An ally's default is their best attack, for the spouse to fight with."""

    def generous(card: int) -> float:
        return counts_as(c, card).value if counts_as(c, card).is_attack else -1.0

    prefer = generous if backs(c, giver, taker) else hints.worst(c)
    cards = await ask.cards(
        c, giver, c.message("offer", who=taker), hands.hand(c, giver), least, 1, prefer
    )
    if cards:
        hands.show(c, giver, cards, taker)
    return cards


@bride.power(
    Window,
    once=True,
    label="trade",
    aims=lambda c, _: [seat for seat in spouses(c) if c.hand and hands.hand(c, seat)],
    worth=trade_worth,
)
async def trade(c: Context, _: Window) -> None:
    own = await put_forward(c, c.seat, c.target, 1)
    theirs = await put_forward(c, c.target, c.seat, 0) if own else []

    def is_fair() -> bool:
        gains = hints.card_worth(c, theirs[0]) >= hints.card_worth(c, own[0])
        return gains != backs(c, c.seat, c.target)

    faces = c.world.state.faces
    if theirs and await ask.yes_no(
        c, c.seat, c.message("accept", card=faces[theirs[0]]), is_fair, secret=True
    ):
        hands.give(c, c.seat, c.target, own)
        hands.give(c, c.target, c.seat, theirs)
    else:
        c.say("no-trade")


def divorce_worth(c: Context, window: Window) -> float:
    """Just before a new marriage is the time, unless the hand is still growing."""
    alimony = len(hands.hand(c, c.target)) // 2 if vows(c, WED) else 0
    return alimony / 2 - 0.9 if isinstance(window, Launched) and c.is_main else -0.2


@bride.clause(
    Window, mandatory=False, label="divorce", aims=lambda c, _: spouses(c), worth=divorce_worth
)
async def divorce(c: Context, _: Window) -> None:
    [mark] = vows(c, WED, REWED)
    pays = mark.data == WED
    change(c, mark, DIVORCED)
    await hands.take(c, c.seat, c.target, len(hands.hand(c, c.target)) // 2 * pays)


def has_lost_sheet(c: Context, _: Moment) -> bool:
    sheet = c.world.power_of.get(bride.id)
    gone = sheet is None or sheet.holder != c.seat or is_lost(c.world, sheet)
    return gone and c.read(vow) != DIVORCED


async def annul(c: Context, _: Moment) -> None:
    change(c, c.mark, DIVORCED)


for moment in (PowerLost, Window):
    bride.lingering(moment, vow, tier=Tier.FIRST, when=has_lost_sheet)(annul)

jilted = turn_ender(bride, "jilted")


def havens(c: Context) -> list[Place]:
    world = c.world
    empty = [
        at for at in world.state.planets if not (world.occupants(at) or at in world.warp_worlds)
    ]
    return list(dict.fromkeys([*world.system(c.offense), *empty]))


def wild_worth(c: Context, _: Launched) -> float:
    if any(hints.colony_worth(c, c.offense, at) >= 2 for at in havens(c)):
        return -2.0
    return 3.0 if last_colony_at_stake(c) else 1.5 - 3 * best_odds(c)


@bride.wild(Launched, worth=wild_worth)
async def run_away(c: Context, _: Launched) -> None:
    offense = c.offense
    c.say("runs", who=c.seat)
    if among := havens(c):
        planet = await ask.planet(
            c, offense, c.message("where"), among, partial(hints.colony_worth, c, offense)
        )
        await ships.land(c, planet, {offense: {OFFENSE: c.world.count(offense, OFFENSE)}})
    if offense == c.world.state.turn.seat:
        c.leave(jilted)
    plays.end_encounter(c, "none")
