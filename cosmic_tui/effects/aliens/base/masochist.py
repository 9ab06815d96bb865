from cosmic_tui.effects.shared.fleets import losses
from cosmic_tui.engine.actions import powers, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import ENDS_THE_GAME, TRIFLING
from cosmic_tui.engine.public.terms import OFFENSE, WARP
from cosmic_tui.engine.public.views import Ambition
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import Ambitions
from cosmic_tui.engine.timing.windows import EncounterStarts, Regrouping

masochist = Alien("masochist")
masochist.never_lost()


def ships_left(c: Context) -> int:
    return c.world.fleet_size(c.seat) - losses(c, c.seat)


@masochist.power(EncounterStarts, when=lambda c, _: not ships_left(c), harm=ENDS_THE_GAME)
async def win(c: Context, _: EncounterStarts) -> None:
    powers.claim_win(c, c.seat)


@masochist.adjusts(Ambitions, "power")
def seek_losses(c: Context, ambitions: Ambitions) -> None:
    fleet = c.world.fleet_size(c.seat)
    ambitions.of.append(Ambition(c.seat, 1 - ships_left(c) / fleet, {c.seat: 1 / fleet}))


def can_divert(c: Context, regrouping: Regrouping) -> bool:
    can_launch = ships.on_colonies(c, c.offense) or c.world.count(c.offense, OFFENSE)
    return regrouping.seat == c.offense and regrouping.count > 0 and bool(can_launch)


def wild_worth(c: Context, _: Regrouping) -> float:
    if c.target != c.seat:
        return -1.0
    if c.world.in_warp(c.seat):
        return 0.6
    return 0.3 if hints.near_win(c, c.offense) and c.world.in_warp(c.offense) else -0.5


@masochist.wild(
    Regrouping,
    when=can_divert,
    aims=lambda c, _: c.as_seat(c.offense).others,
    worth=wild_worth,
    harm=TRIFLING,
)
async def divert(c: Context, regrouping: Regrouping) -> None:
    regrouping.seat, regrouping.count = c.target, 1
    c.say("diverted", who=c.target, target=c.offense)


@masochist.super(
    Regrouping,
    when=lambda c, m: m.seat == c.seat and m.count > 0 and c.world.in_warp(c.seat),
    worth=lambda c, _: 1.0 if ships_left(c) <= 12 else -0.5,
)
async def banish(c: Context, regrouping: Regrouping) -> None:
    regrouping.count = 0
    await ships.remove(c, c.seat, {WARP: 1})
