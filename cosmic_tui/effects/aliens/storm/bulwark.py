from cosmic_tui.effects.shared.conditions import is_mine
from cosmic_tui.effects.shared.fleets import saving_worth
from cosmic_tui.effects.shared.sparing import can_stay, hold_back
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Compensating, DiscardingAtRandom, Losing

bulwark = Alien("bulwark")


def loses_several(c: Context, loss: Losing) -> bool:
    return loss.seat == c.seat and loss.to_warp > 1


@bulwark.power(Losing, when=lambda c, m: loses_several(c, m) and can_stay(m))
async def endure(c: Context, loss: Losing) -> None:
    if loss.to_warp > 1:
        await hold_back(c, loss, loss.to_warp - 1, recalled=True)


@bulwark.wild(
    Losing,
    when=lambda c, m: loses_several(c, m) and m.refuge,
    worth=lambda c, _: saving_worth(c, 1.5),
)
async def fall_back(_: Context, loss: Losing) -> None:
    loss.save(loss.to_warp - 1)


def has_a_choice(c: Context, count: int) -> bool:
    return 0 < count < len(c.hand)


@bulwark.super(
    DiscardingAtRandom, when=lambda c, m: is_mine(c, m) and has_a_choice(c, m.count), worth=1.5
)
async def pick_discards(_: Context, blind: DiscardingAtRandom) -> None:
    blind.chosen = True


@bulwark.super(
    Compensating,
    tier=Tier.LATE,
    when=lambda c, m: m.payer == c.seat and has_a_choice(c, m.count),
    worth=1.5,
)
async def pick_payment(c: Context, due: Compensating) -> None:
    due.picker = c.seat
