from functools import partial

from cosmic_tui.effects.shared.conditions import is_mine
from cosmic_tui.effects.shared.players import enemies
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import plays, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import (
    laid_attack,
    laid_face,
    last_colony_at_stake,
    low_total_wins,
    odds,
)
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, WARP, Seat, Ships
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Lost, SettingUp
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import CardsChosen, Resolved

fury = Alien("fury")
rage = fury.counter()
vented = fury.flag("vented")

LIKELY = 0.8


@fury.clause(SettingUp)
async def start_calm(c: Context, _: SettingUp) -> None:
    rage.set(c.power, 0)


@fury.power(Lost, when=lambda c, m: is_mine(c, m) and m.to_warp + m.removed, harm=TRIFLING)
async def seethe(c: Context, lost: Lost) -> None:
    count = lost.to_warp + lost.removed
    rage.set(c.power, rage.of(c.power) + count)
    c.say("seethes", who=c.seat, n=count, total=rage.of(c.power))


def can_vent(c: Context, _: CardsChosen) -> bool:
    return rage.of(c.power) > 0 and not c.marks(vented)


def has_laid_a_negotiate(c: Context) -> bool:
    face = laid_face(c)
    return face is not None and face.is_negotiate


def tokens_wanted(c: Context) -> int:
    """Enough for a likely win. An ally, who has not seen the card, spends only for a colony."""
    tokens, each, own = rage.of(c.power), c.number("per_token"), laid_attack(c)
    if has_laid_a_negotiate(c):
        return 0
    if (OFFENSE in c.sides and hints.near_win(c, c.seat)) or (
        DEFENSE in c.sides and last_colony_at_stake(c)
    ):
        return tokens
    if not c.is_main:
        return min(tokens, 2) if OFFENSE in c.sides else 0
    if own is None:
        return 0
    if low_total_wins(c):
        return min(tokens, 3)
    return next((n for n in range(tokens) if odds(c, own + n * each) > LIKELY), tokens)


async def sway(c: Context, tokens: int) -> None:
    c.leave(vented)
    amount = tokens * c.number("per_token")

    def usual() -> str:
        return "subtract" if low_total_wins(c) else "add"

    way = await ask.word(c, c.seat, c.message("which-way", n=amount), ("add", "subtract"), usual)
    plays.add_to_total(c, c.side, amount if way == "add" else -amount)


@fury.clause(
    CardsChosen,
    role="main-player-or-ally",
    mandatory=False,
    label="spend",
    when=can_vent,
    worth=lambda c, _: 1.0 if tokens_wanted(c) else -0.5,
)
async def avenge(c: Context, _: CardsChosen) -> None:
    prompt = c.message("how-many", n=c.number("per_token"))
    usual = partial(tokens_wanted, c)
    count = await ask.number(c, c.seat, prompt, 1, rage.of(c.power), usual, secret=True)
    rage.set(c.power, rage.of(c.power) - count)
    c.say("spends", who=c.seat, n=count)
    await sway(c, count)


@fury.super(CardsChosen, when=can_vent, worth=lambda c, _: 1.5 if tokens_wanted(c) else 0.3)
async def boil_over(c: Context, _: CardsChosen) -> None:
    await sway(c, rage.of(c.power))


def exposed(c: Context) -> list[Seat]:
    return [seat for seat in enemies(c) if ships.removable(c, seat) and at_risk(c, seat)]


def at_risk(c: Context, seat: Seat) -> Ships:
    lost = c.world.count(seat, WARP)
    return ships.in_play(c, seat) | ({WARP: lost} if lost else {})


@fury.wild(Resolved, when=lambda c, _: c.lost and exposed(c), worth=1.0)
async def lash_out(c: Context, _: Resolved) -> None:
    async with at_once(c):
        for seat in exposed(c):
            picked = await ask.ships(c, seat, c.message("destroy"), at_risk(c, seat), 1, 1)
            await ships.remove(c, seat, picked)
