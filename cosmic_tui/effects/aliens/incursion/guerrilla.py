from functools import partial

from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import planets, ships
from cosmic_tui.engine.advice.prospects import last_colony_at_stake
from cosmic_tui.engine.book.abilities import Tier, Use
from cosmic_tui.engine.public.terms import OFFENSE, Seat, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import Resolved, Resolving

guerrilla = Alien("guerrilla")
mined = guerrilla.flag("mined")


def victors(c: Context) -> dict[Seat, int]:
    """The ships of each player who has just won against this one."""
    side = other(c.side)
    seats = c.members(side) if c.encounter.outcome == side else []
    counts = {seat: c.world.count(seat, c.post(seat, side)) for seat in seats if seat != c.seat}
    return {seat: count for seat, count in counts.items() if count}


def frail(c: Context) -> list[Seat]:
    return [seat for seat, count in victors(c).items() if count <= c.number("super_ships")]


def harm(c: Context, use: Use) -> float:
    return (victors(c.as_seat(use.seat)).get(c.seat, 0) - 2) / 2


# First, so that all that goes by the winners' ships counts only the survivors.
@guerrilla.power(Resolving, tier=Tier.FIRST, when=lambda c, _: victors(c), harm=harm)
async def weaken(c: Context, _: Resolving) -> None:
    side, wiped_out = other(c.side), []
    if frail(c) and await play_super(c):
        wiped_out = await ask.players(c, c.seat, c.message("whom"), frail(c), partial(frail, c))
    async with at_once(c):
        for seat, count in victors(c).items():
            left = 0 if seat in wiped_out else c.number("survivors")
            await ships.lose(c, seat, {c.post(seat, side): count - left})
            c.encounter.fought[side][seat] = left


guerrilla.super_on_request(worth=2.0)


def can_blow_up(c: Context, _: Resolving) -> bool:
    return c.encounter.outcome == OFFENSE and c.planet in c.world.system(c.seat)


def blasting_worth(c: Context, _: Resolving) -> float:
    if last_colony_at_stake(c):
        return 3.0
    needs_planet = len(c.world.system(c.seat)) <= c.world.homes_for_power + 1
    return len(victors(c)) / 2 + sum(victors(c).values()) / 8 - 0.8 - needs_planet


@guerrilla.wild(Resolving, when=can_blow_up, worth=blasting_worth)
async def scorch(c: Context, resolving: Resolving) -> None:
    # The planet lasts until its defenders have been lost in the usual way.
    c.leave(mined, planet=c.planet)
    async with at_once(c):
        for party in resolving.parties:
            if party.side != OFFENSE:
                continue
            party.fate = "return"
            count = c.world.count(party.seat, OFFENSE)
            if removed := min(count, ships.removable(c, party.seat)):
                await ships.remove(c, party.seat, {OFFENSE: removed})
            await ships.lose(c, party.seat, {OFFENSE: count - removed})


@guerrilla.lingering(Resolved, mined, tier=Tier.FIRST)
async def blow_up(c: Context, _: Resolved) -> None:
    await planets.destroy_planet(c, present(c.mark.planet))
