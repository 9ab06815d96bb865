from cosmic_tui.effects.shared import fleets
from cosmic_tui.effects.shared.conditions import is_mine
from cosmic_tui.engine.actions import alliances, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import leads_to_a_colony
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Side
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import PowerLost, Sending
from cosmic_tui.engine.timing.windows import Answering

parasite = Alien("parasite")


def uninvited_sides(c: Context, answering: Answering) -> list[Side]:
    return [s for s in SIDES if s not in answering.sides and alliances.can_send(c, c.seat, s)]


def infesting_worth(c: Context, _: Answering) -> float:
    helps_a_win = hints.near_win(c, c.offense) and not hints.near_win(c, c.seat)
    gains = hints.colony_worth(c, c.seat, c.planet) > 0 and not helps_a_win
    if c.aimed_side != (OFFENSE if gains else DEFENSE) or not fleets.can_spare(c):
        return -1.0
    return 1.5 if gains or helps_a_win else 0.3


@parasite.power(
    Answering,
    when=lambda c, m: m.seat == c.seat and m.compelled is None,
    aims=uninvited_sides,
    worth=infesting_worth,
)
async def infest(c: Context, answering: Answering) -> None:
    answering.sides.append(c.aimed_side)
    answering.compelled = c.aimed_side


def can_settle(c: Context, lost: PowerLost) -> object:
    return (
        lost.seat != c.seat
        and ships.open_planets(c, c.seat, c.world.system(lost.seat))
        and fleets.on_other_colonies(c)
    )


@parasite.wild(PowerLost, when=can_settle, worth=2.0, harm=leads_to_a_colony)
async def settle_the_weak(c: Context, lost: PowerLost) -> None:
    await ships.found_colony(c, c.seat, c.world.system(lost.seat), c.number("wild_ships"))


def swarming_worth(c: Context, sending: Sending) -> float:
    spare = fleets.spare_ships(ships.on_colonies(c, c.seat))
    return 0.5 if spare > sending.limit.most else -0.5


@parasite.super(Sending, when=is_mine, worth=swarming_worth)
async def swarm(c: Context, sending: Sending) -> None:
    sending.limit.most = c.world.fleet_size(c.seat)
