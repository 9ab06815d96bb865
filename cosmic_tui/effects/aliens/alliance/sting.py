from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import WARP, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Compensating, Lost

sting = Alien("sting")


def fallen(c: Context, lost: Lost) -> int:
    if lost.seat != c.seat or not c.world.colonies(c.seat):
        return 0
    return sum(ships.movable(c, c.seat, {WARP: lost.to_warp}).values())


def substitutes(c: Context, _: Lost) -> list[Seat]:
    return [seat for seat in c.others if ships.in_play(c, seat)]


def worth(c: Context, _: Lost) -> float:
    """The cards that it costs are the less missed, the poorer the best of them is."""
    best = max((hints.card_worth(c, card) for card in c.hand), default=0)
    in_need = c.world.in_warp(c.seat) / 8
    return 0.4 + in_need - best / 25 + hints.threat(c, c.target) / 10


async def substitute(c: Context, lost: Lost, count: int) -> None:
    stand_in = c.target
    c.say("substitutes", who=c.seat, target=stand_in, n=count)
    lost.to_warp -= count
    c.encounter.warped[c.seat] = max(0, c.encounter.warped.get(c.seat, 0) - count)
    await ships.return_ships(c, c.seat, {WARP: count})
    owed = await ships.lose_chosen(c, stand_in, count)
    wanted = await ask.number(c, stand_in, c.message("take", who=c.seat), 0, owed, lambda: owed)
    shortfall = wanted - len(c.hand)
    await hands.take(c, stand_in, c.seat, wanted)
    await decks.draw(c, stand_in, shortfall)


@sting.power(
    Lost, tier=Tier.EARLY, when=lambda c, m: fallen(c, m) > 1, aims=substitutes, worth=worth
)
async def pass_on_half(c: Context, lost: Lost) -> None:
    share = 1 if await play_super(c) else 2
    await substitute(c, lost, fallen(c, lost) // share)


sting.super_on_request(worth=1.0)


# Half of one ship is none, so there is no use of the power for the flare to strengthen.
@sting.super(
    Lost, tier=Tier.FIRST, when=lambda c, m: fallen(c, m) == 1, aims=substitutes, worth=worth
)
async def pass_on_one(c: Context, lost: Lost) -> None:
    await substitute(c, lost, fallen(c, lost))


@sting.wild(
    Compensating,
    tier=Tier.LATE,
    when=lambda c, m: m.payer == c.seat and m.count > 0,
    aims=lambda c, m: [seat for seat in c.others if seat != m.seat],
    worth=lambda c, m: (hints.threat(c, m.seat) - hints.threat(c, c.target)) / 2,
    may_help=True,
)
async def pay_another(c: Context, due: Compensating) -> None:
    if due.picker == due.seat:
        due.picker = None
    due.seat = c.target
