from cosmic_tui.effects.shared.conditions import won_or_dealt
from cosmic_tui.effects.shared.flares import pass_flare_on
from cosmic_tui.effects.shared.fleets import retrievable, saving_worth
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import powers, ships
from cosmic_tui.engine.advice.prospects import ship_lead
from cosmic_tui.engine.advice.stopping import ENDS_THE_GAME, TRIFLING
from cosmic_tui.engine.book.abilities import Use, Window
from cosmic_tui.engine.model.state import Power
from cosmic_tui.engine.public.settings import FOUR_PLANETS
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Outcome
from cosmic_tui.engine.public.views import Ambition
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import SettingUp
from cosmic_tui.engine.timing.queries import Ambitions
from cosmic_tui.engine.timing.windows import AlliancesFormed, Resolved

sycophant = Alien("sycophant")
tokens = sycophant.counter()
flattery = sycophant.flag("flattery")


def at_the_start(c: Context) -> int:
    four_planets = FOUR_PLANETS in c.world.state.settings.variants
    return c.number("four_planet_tokens" if four_planets else "tokens")


@sycophant.clause(SettingUp)
async def take_tokens(c: Context, _: SettingUp) -> None:
    tokens.set(c.power, at_the_start(c))


def count_down(c: Context, power: Power, left: int) -> None:
    tokens.set(power, left)
    c.say("left", who=c.seat, n=left)
    if not left:
        powers.claim_win(c, c.seat)


def worth(c: Context, _: AlliancesFormed) -> float:
    return 1.0 + max(-0.5, min(0.5, ship_lead(c, c.as_seat(c.target).side) / 20))


def last_token(_: Context, use: Use) -> float:
    return ENDS_THE_GAME if tokens.of(present(use.power)) == 1 else TRIFLING


@sycophant.power(
    AlliancesFormed,
    when=lambda c, _: tokens.of(c.power),
    aims=lambda c, _: (c.offense, c.defense),
    worth=worth,
    may_help=True,
    harm=last_token,
)
async def flatter(c: Context, _: AlliancesFormed) -> None:
    c.say("flatters", who=c.seat, target=c.target)
    c.leave(flattery, target=c.target, label=c.message("flattered"))


def comes_true(c: Context) -> bool:
    flattered = c.as_seat(present(c.mark.target))
    return flattered.is_main and won_or_dealt(flattered)


@sycophant.lingering(Resolved, flattery, when=lambda c, _: comes_true(c))
async def bask(c: Context, _: Resolved) -> None:
    power = c.world.power_of.get(sycophant.id)
    if power is not None and tokens.of(power):
        count_down(c, power, tokens.of(power) - 1)


@sycophant.adjusts(Ambitions, "power")
def curry_favour(c: Context, ambitions: Ambitions) -> None:
    if not c.power.counters:
        return
    step = 1 / at_the_start(c)
    gains: dict[Outcome, float] = {}
    for mark in c.marks(flattery) if c.encounter.outcome is None else ():
        gains = {OFFENSE if mark.target == c.offense else DEFENSE: step, "deal": step}
    ambitions.of.append(Ambition(c.seat, 1 - tokens.of(c.power) * step, per_outcome=gains))


def victors(c: Context) -> int:
    won = [side for side in SIDES if side == c.encounter.outcome]
    return sum(c.ships_in(seat, side) > 0 for side in won for seat in c.members(side))


@sycophant.wild(
    Resolved,
    when=lambda c, _: victors(c) and retrievable(c, c.seat),
    worth=lambda c, _: saving_worth(c, 1.0),
)
async def congratulate(c: Context, _: Resolved) -> None:
    c.say("congratulates", who=c.seat, target=present(combat.winner(c)))
    await ships.retrieve(c, c.seat, victors(c))


@sycophant.super(
    Window,
    when=lambda c, _: tokens.of(c.power),
    worth=lambda c, _: 3.0 if tokens.of(c.power) == 1 else 1.5,
    harm=lambda c, use: max(0.5, last_token(c, use)),
)
async def fawn(c: Context, _: Window) -> None:
    count_down(c, c.power, min(tokens.of(c.power) - 1, c.number("super_tokens")))
    await pass_flare_on(c)
