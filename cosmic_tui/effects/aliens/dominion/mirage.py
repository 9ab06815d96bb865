from functools import partial

from cosmic_tui.effects.shared.cards import spendable
from cosmic_tui.effects.shared.counting import Counted
from cosmic_tui.effects.shared.marks import ForSide
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import low_total_wins
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.combat import counts_as
from cosmic_tui.engine.public.terms import SIDES, Seat, Side, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present, query
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.queries import Strength, Totals
from cosmic_tui.engine.timing.windows import Revealed

mirage = Alien("mirage")
illusion = mirage.mark("illusion", ForSide)  # the ships that its target seems to have there


def sizes(c: Context, seat: Seat) -> list[int]:
    return [c.world.count(seat, at) for at in c.world.colonies(seat)]


def direction(c: Context, side: Side) -> int:
    """1 where more ships on that side would help."""
    return 1 if (side == c.side) != low_total_wins(c) else -1


async def conjure(c: Context, seat: Seat, side: Side) -> None:
    if colonies := c.world.colonies(seat):
        planet = await ask.planet(
            c,
            c.seat,
            c.message("which", who=seat),
            colonies,
            lambda at: direction(c, side) * c.world.count(seat, at),
        )
        count = c.world.count(seat, planet)
        c.leave(
            illusion,
            ForSide(side, count),
            target=seat,
            planet=planet,
            label=c.proclaim("seems", who=seat, n=count, at=planet),
        )


def allies(c: Context) -> dict[Seat, Side]:
    return {seat: side for side in SIDES for seat in c.encounter.allies[side] if sizes(c, seat)}


def gain(c: Context, seat: Seat) -> int:
    side = allies(c)[seat]
    return max(direction(c, side) * (size - c.ships_in(seat, side)) for size in sizes(c, seat))


@mirage.power(Revealed, when=lambda c, _: combat.both_attack(c))
async def delude(c: Context, _: Revealed) -> None:
    await conjure(c, c.seat, c.side)
    await conjure(c, c.opponent, other(c.side))
    if allies(c) and await play_super(c) and allies(c):
        ally = await ask.player(c, c.seat, c.message("whose"), list(allies(c)), partial(gain, c))
        await conjure(c, ally, allies(c)[ally])


mirage.super_on_request(
    worth=lambda c, _: max((gain(c, seat) for seat in allies(c)), default=0) / 2
)


@mirage.adjusts(Totals, illusion, tier=Tier.FIRST)
def count_the_colony(c: Context, totals: Totals) -> None:
    seeming, seat = c.read(illusion), present(c.mark.target)
    for addend in totals.ships(seeming.side):
        if addend.seat == seat:
            addend.factors[0] += seeming.amount - c.ships_in(seat, seeming.side)


@mirage.adjusts(Counted, illusion)
def count_its_very_ships(c: Context, counted: Counted) -> None:
    if (counted.seat, counted.side) == (c.mark.target, c.read(illusion).side):
        counted.place = present(c.mark.planet)


@mirage.wild(
    Revealed,
    when=lambda c, _: spendable(c, "negotiate"),
    aims=lambda c, _: (c.side, other(c.side)),
    worth=lambda c, _: hints.swing(c, c.side, c.number("wild_bonus"), c.aimed_side),
)
async def reinforce(c: Context, _: Revealed) -> None:
    card = await hands.choose_to_play(
        c,
        c.seat,
        c.message("which-card"),
        lambda each: counts_as(c, each).is_negotiate,
        hints.worst(c),
    )
    if card is not None:
        await plays.spend_card(c, c.seat, card)
        strength = query(c.world, Strength(c.seat, "reinforcement", c.number("wild_bonus")))
        plays.add_to_total(c, c.aimed_side, strength.value)
