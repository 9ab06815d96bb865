from functools import partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared.involvement import excuse_if_empty
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import opposes
from cosmic_tui.engine.book.abilities import Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import REMOVED, TRANSIT, WARP, Place, Seat, Ships
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context

ship_zap = Effects("ship-zap")


def within_reach(c: Context, seat: Seat) -> Ships:
    there = sorted(c.world.fleet(seat).items())
    return {at: n for at, n in there if at not in (WARP, TRANSIT, *c.world.warp_worlds)}


def gain(c: Context, place: Place) -> float:
    """To this player, of zapping the target's ship there."""
    world, victim = c.world, c.target
    if place == REMOVED or place.startswith(piles.CAPTIVITY):
        return 0.5 if victim == c.seat else -1.0
    if victim in (c.seat, c.partner):
        return -2.0
    if opposes(c, victim) and c.encounter.outcome is None:
        side = c.as_seat(victim).side
        if place == c.post(victim, side) and hints.swing(c, c.side, -1, side) > 0:
            return 2.0
    if place in world.state.planets and world.count(victim, place) == 1:
        if world.is_foreign(victim, place):
            return 2.0 if hints.near_win(c, victim) else 0.3
        return 1.1 if world.homes[victim] == world.homes_for_power else -0.2
    return -0.5


def worth(c: Context, _: Window) -> float:
    return max(gain(c, place) for place in within_reach(c, c.target))


def owners(c: Context, _: Window) -> list[Seat]:
    return [seat for seat in (*c.others, c.seat) if within_reach(c, seat)]


async def zap_ship(c: Context, _: Window) -> None:
    victim = c.target
    among = within_reach(c, victim)
    if not among:
        return
    options = [ask.ships_option(c, place, 1) for place in among]
    usual = partial(max, among, key=partial(gain, c))
    place = (await ask.option(c, c.seat, message("ship-zap.which", who=victim), options, usual)).id
    if place == REMOVED or place.startswith(piles.CAPTIVITY):
        c.say("log.ships-lost", who=victim, n=1)
        await ships.move(c, victim, {place: 1}, WARP, stoppable=False)
    else:
        await ships.lose(c, victim, {place: 1}, chooser=c.seat)
    excuse_if_empty(c, victim, place)


ship_zap.play(Window, aims=owners, worth=worth)(zap_ship)
