from collections.abc import Iterator

from cosmic_tui.effects.shared.captives import is_beaten
from cosmic_tui.effects.shared.counting import counted_ships
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice.stopping import adds_to_total
from cosmic_tui.engine.book.abilities import Moment, Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import DEFENSE, SIDES, TRANSIT, WARP, Place, Seat, Ships, Side
from cosmic_tui.engine.public.views import Addend
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, by_the_rules
from cosmic_tui.engine.timing.moments import Discarded, Losing, Moved, Quaking
from cosmic_tui.engine.timing.queries import Totals
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import Resolving, Revealed

fungus = Alien("fungus")
adhering = fungus.mark("adhering", list[int])  # the ships that won
swollen = fungus.flag("swollen")
clinging = fungus.flag("clinging")
stacked = fungus.flag("stacked", "game")  # stacks outlive the sheet
encircling = fungus.mark("encircling", int)  # the flare
ring = fungus.mark("ring", int, "game", on_board=True)


def engaged(c: Context, side: Side) -> list[int]:
    return c.world.moored[c.seat].get(c.post(c.seat, side), [])


def winners(c: Context) -> list[int]:
    return [ship for side in c.sides if side == c.encounter.outcome for ship in engaged(c, side)]


def has_prey(c: Context, resolving: Resolving) -> bool:
    doomed = (party for party in resolving.parties if party.fate == "lose")
    return any(party.seat != c.seat and c.ships_in(party.seat, party.side) for party in doomed)


@fungus.power(Resolving, tier=Tier.LATE, when=lambda c, m: winners(c) and has_prey(c, m))
async def adhere(c: Context, _: Resolving) -> None:
    c.leave(adhering, winners(c)[:])
    if not c.marks(stacked):
        c.leave(stacked)


def carriers(c: Context) -> list[int]:
    """The winners that are still at large, the tallest stack first."""
    places = {*c.world.state.planets, *SIDES, TRANSIT}
    free = [ship for ship in c.read(adhering) if c.world.state.ships[ship].place in places]
    return sorted(free, key=c.world.stack_size, reverse=True)


@fungus.lingering(
    Losing,
    adhering,
    tier=Tier.EARLY,
    when=lambda c, m: (is_beaten(c, m) or (m.of_outcome and m.to_warp)) and carriers(c),
)
async def stack(c: Context, loss: Losing) -> None:
    count, under = loss.to_warp, carriers(c)
    options = [
        Option(str(n), c.message("carrier", number=n, n=c.world.stack_size(ship)), limit=count)
        for n, ship in enumerate(under, 1)
    ]
    prompt = c.message("where", who=loss.seat, n=count)
    shares = await ask.spread(c, c.seat, prompt, options, count, count, lambda: ["1"] * count)
    for number, share in shares.items():
        loss.capture(share, piles.under(under[int(number) - 1]), fungus.id)


def bulk(c: Context, side: Side) -> int:
    return sum(c.world.stack_size(ship) - 1 for ship in counted_ships(c, c.seat, side))


@fungus.power(
    Revealed,
    when=lambda c, _: any(bulk(c, side) for side in c.sides),
    harm=adds_to_total(lambda c: bulk(c, c.side)),
)
async def swell(c: Context, _: Revealed) -> None:
    c.leave(swollen)


@fungus.adjusts(Totals, swollen, tier=Tier.FIRST)
def count_whole_stacks(c: Context, totals: Totals) -> None:
    for side in c.sides:
        for own in totals.ships(side):
            if own.seat == c.seat:
                own.factors[0] += bulk(c, side)


def freed_by(c: Context, moved: Moved) -> list[int]:
    holds = any(mark.seat == moved.seat for mark in c.marks(clinging))
    if moved.target != WARP or holds:
        return []
    return [ship for ship in moved.ships if c.world.cargo(ship)]


def riders(c: Context, ship: int) -> Iterator[tuple[Seat, Place, int]]:
    """All that is under a ship, from the bottom up."""
    place = piles.under(ship)
    for seat, count in c.world.cargo(ship).items():
        for rider in c.world.moored[seat][place]:
            yield from riders(c, rider)
        yield seat, place, count


@fungus.lingering(Moved, stacked, tier=Tier.FIRST, when=freed_by)
async def come_apart(c: Context, moved: Moved) -> None:
    freed: dict[Seat, Ships] = {}
    for ship in freed_by(c, moved):
        for seat, place, count in riders(c, ship):
            freed.setdefault(seat, {})[place] = count
    c.say("freed", who=list(freed))
    async with at_once(c):
        for seat, own in freed.items():
            await ships.lose(by_the_rules(c.world), seat, own)


def has_stack_at_risk(c: Context, loss: Losing) -> bool:
    moored = c.world.moored[c.seat]
    return (
        loss.seat == c.seat
        and loss.to_warp > 0
        and any(c.world.cargo(ship) for place in loss.ships for ship in moored.get(place, ()))
    )


@fungus.super(Losing, tier=Tier.LAST, when=has_stack_at_risk, worth=1.5)
async def cling(c: Context, _: Losing) -> None:
    c.leave(clinging, label=c.proclaim("clings", who=c.seat))


def defends_home(c: Context) -> bool:
    return c.is_defense and c.encounter.planet in c.world.system(c.seat)


def captives(c: Context, seat: Seat) -> dict[Seat, int]:
    counts = {owner: c.world.count(owner, piles.held_by(seat)) for owner in c.world.seats}
    return {owner: count for owner, count in counts.items() if count}


@fungus.wild(
    Resolving,
    when=lambda c, m: c.encounter.outcome == DEFENSE and defends_home(c) and has_prey(c, m),
    worth=2.0,
)
async def encircle(c: Context, _: Resolving) -> None:
    c.leave(encircling, c.card)


@fungus.lingering(Losing, encircling, tier=Tier.EARLY, when=is_beaten)
async def draw_into_ring(c: Context, loss: Losing) -> None:
    if not any(mark.seat == c.seat for mark in c.marks(ring)):
        c.leave(ring, c.read(encircling), target=c.seat)
    loss.capture(loss.to_warp, piles.held_by(c.seat), c.world.state.faces[c.read(encircling)])


@fungus.lingering(Moved, ring, tier=Tier.LAST)
async def count_the_ring(c: Context, _: Moved) -> None:
    c.mark.label = c.message("ring", n=sum(captives(c, c.seat).values()))


@fungus.adjusts(Totals, ring)
def man_the_ring(c: Context, totals: Totals) -> None:
    if defends_home(c) and (count := sum(captives(c, c.seat).values())):
        totals.of[DEFENSE].append(Addend([count], c.message("ring", n=count)))


def flare_is_gone(c: Context, moment: Moment) -> bool:
    pile = c.world.where[c.read(ring)]
    if isinstance(moment, Quaking):
        return pile in piles.HAND_OWNER
    return piles.is_discards(pile) or piles.is_deck(pile) or pile == piles.OUT


async def release(c: Context, _: Moment) -> None:
    c.remove_mark(c.mark)
    c.say("released", who=c.seat)
    for owner, count in captives(c, c.seat).items():
        await ships.return_ships(by_the_rules(c.world), owner, {piles.held_by(c.seat): count})


for moment in (Discarded, Quaking, Window):
    fungus.lingering(moment, ring, tier=Tier.FIRST, when=flare_is_gone)(release)
