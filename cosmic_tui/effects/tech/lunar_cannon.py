from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from msgspec import Struct

from cosmic_tui.effects.tech.cards import Completed, Scrapping, Tech, is_this_card
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice.prospects import boost_worth
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.model.state import Mark
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import Place, Seat
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.windows import DestinyDrawn, Revealed


class Emplacement(Struct, frozen=True):
    cannon: int
    system: Seat


lunar_cannon = Tech("lunar-cannon")
in_range = lunar_cannon.mark("in-range", Emplacement, lasts="game")


def covered(c: Context) -> list[Mark[Emplacement]]:
    """A mark on each planet beside the cannon."""
    return [mark for mark in c.marks(in_range) if mark.data.cannon == c.card]


def gaps(c: Context, system: Seat) -> list[tuple[Place, ...]]:
    row = c.world.system(system)
    return [tuple(row)] if len(row) == 1 else list(pairwise(row))


def defends(c: Context, planet: Place | None) -> bool:
    return planet in c.world.system(c.seat) and c.seat in c.world.occupants(present(planet))


async def set_up(c: Context, systems: Sequence[Seat]) -> None:
    among = {"+".join(gap): gap for system in systems for gap in gaps(c, system)}
    if not among:
        return
    options = [Option(key, c.message("gap", at=gap), place=gap[0]) for key, gap in among.items()]
    usual = partial(max, among, key=lambda key: sum(defends(c, at) for at in among[key]))
    pick = (await ask.option(c, c.seat, c.message("where"), options, usual)).id
    for mark in covered(c):
        c.remove_mark(mark)
    for planet in among[pick]:
        system = c.world.system_of(planet)
        label = c.message("label", who=c.seat)
        c.leave(in_range, Emplacement(c.card, system), planet=planet, label=label)
    c.say("placed", who=c.seat, at=among[pick])


@lunar_cannon.in_play(Completed, when=is_this_card)
async def place_at_home(c: Context, _: Completed) -> None:
    await set_up(c, [c.seat])


@lunar_cannon.use(
    DestinyDrawn,
    role="any-player",
    label="move",
    when=lambda c, m: c.world.entry(m.card).names == "wild",
    worth=lambda c, _: 0.0 if any(defends(c, mark.planet) for mark in covered(c)) else 0.5,
)
async def move(c: Context, _: DestinyDrawn) -> None:
    await set_up(c, c.world.clockwise_from(c.seat))


@lunar_cannon.use(
    Revealed,
    when=lambda c, _: any(mark.planet == c.encounter.planet for mark in covered(c)),
    worth=lambda c, _: boost_worth(c, c.number("bonus")),
)
async def fire(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, c.side, c.number("bonus"))


@lunar_cannon.lingering(
    Window,
    in_range,
    tier=Tier.FIRST,
    when=lambda c, _: c.world.system_of(present(c.mark.planet)) != c.read(in_range).system,
)
async def lose_sight_of_a_moved_planet(c: Context, _: Window) -> None:
    c.remove_mark(c.mark)


@lunar_cannon.lingering(Scrapping, in_range, when=lambda c, m: m.card == c.read(in_range).cannon)
async def dismantle(c: Context, _: Scrapping) -> None:
    c.remove_mark(c.mark)
