from functools import partial

from cosmic_tui.effects.shared.flares import pass_flare_on
from cosmic_tui.effects.shared.sparing import is_doomed
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import leads_to_a_colony
from cosmic_tui.engine.book.abilities import Moment
from cosmic_tui.engine.public.terms import DEFENSE, Place
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Collected, Losing, SuperChance
from cosmic_tui.engine.timing.windows import Resolved

sneak = Alien("sneak")
sneak.never_lost()


def hideouts(c: Context) -> list[Place]:
    return [at for at in ships.berths(c, c.world.system(c.offense), 1) if at != c.planet]


def is_evicted(c: Context, loss: Losing) -> bool:
    if not is_doomed(c, loss) or loss.side != DEFENSE or c.planet not in c.world.state.planets:
        return False
    all_go = loss.ships.get(c.planet) == c.world.count(c.seat, c.planet)
    return all_go and c.world.is_home(c.seat, c.planet) and bool(hideouts(c))


async def slip_away(c: Context, loss: Losing, among: list[Place], spare: int) -> Place:
    """To one planet. With `spare` above 0 the player says how many, and leaves at least those."""
    planet = await ask.planet(
        c, c.seat, c.message("where"), among, partial(hints.colony_worth, c, c.seat)
    )
    count = most = ships.room(c, planet, loss.to_warp - spare)
    if spare:
        prompt = c.message("how-many", at=planet)
        count = await ask.number(c, c.seat, prompt, 1, most, lambda: loss.to_warp // 2)
    loss.spare(c.planet, count)
    await ships.land(c, planet, {c.seat: {c.planet: count}})
    # Any that could not leave are lost after all.
    held = max(0, c.world.count(c.seat, c.planet) - loss.ships[c.planet])
    loss.spare(c.planet, -held)
    return planet


@sneak.power(Losing, when=is_evicted, worth=2.0, harm=leads_to_a_colony)
async def infiltrate(c: Context, loss: Losing) -> None:
    among = hideouts(c)
    if loss.to_warp > 1 and len(among) > 1 and await play_super(c):
        among.remove(await slip_away(c, loss, among, 1))
    await slip_away(c, loss, among, 0)


@sneak.super(SuperChance, when=lambda c, m: m.power is c.power, worth=2.0, harm=leads_to_a_colony)
async def split_up(c: Context, chance: SuperChance) -> None:
    chance.taken = c.use
    await pass_flare_on(c)


def can_pry(c: Context, _: Moment) -> bool:
    return c.lost and bool(hands.hand(c, c.offense))


async def pry(c: Context, _: Moment) -> None:
    await hands.take(c, c.seat, c.offense, 1, picker=c.seat)


sneak.wild(Resolved, when=can_pry, worth=1.5)(pry)
sneak.wild(Collected, when=lambda c, m: m.payer is not None and can_pry(c, m), worth=1.5)(pry)
