from cosmic_tui.effects.shared.fleets import retrievable, saving_worth
from cosmic_tui.effects.shared.sparing import is_doomed
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.public.decisions import Option, Term
from cosmic_tui.engine.public.terms import WARP
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Delivering, Losing, Sent
from cosmic_tui.engine.timing.queries import DealFavours
from cosmic_tui.engine.timing.windows import BeforeInvitations

zombie = Alien("zombie")
promise = zombie.side_mark("promise")


@zombie.power(Losing, when=is_doomed)
async def rise_again(_: Context, loss: Losing) -> None:
    loss.save(loss.to_warp)


@zombie.adjusts(DealFavours, "power")
def offer_release(c: Context, favours: DealFavours) -> None:
    if c.seat not in favours.parties:
        return
    for seat in favours.parties:
        if lost := retrievable(c, seat):
            term = Term("favour", c.seat, seat, zombie.id)
            label = c.message("release", who=c.seat, target=seat)
            favours.options.append(Option(term.id, label, place=WARP, limit=lost, term=term))


@zombie.clause(Delivering, when=lambda _, m: (m.term.kind, m.term.what) == ("favour", zombie.id))
async def release(c: Context, delivering: Delivering) -> None:
    await ships.retrieve(c, delivering.term.taker, delivering.count)


@zombie.wild(Losing, when=is_doomed, worth=lambda c, _: saving_worth(c, 1.0))
async def save_one(c: Context, loss: Losing) -> None:
    loss.save(min(c.number("wild_ships"), loss.to_warp))


def offering_worth(c: Context, _: BeforeInvitations) -> float:
    helpers = [seat for seat in c.others if seat != c.opponent]
    return 0.7 if any(c.world.in_warp(seat) for seat in helpers) else -0.5


@zombie.super(BeforeInvitations, worth=offering_worth)
async def promise_ships(c: Context, _: BeforeInvitations) -> None:
    c.leave(promise, c.side, target=c.seat, label=c.message("offer"))


@zombie.lingering(
    Sent,
    promise,
    when=lambda c, m: m.side == c.read(promise) and m.seat != c.seat and c.world.in_warp(m.seat),
)
async def raise_for_an_ally(c: Context, sent: Sent) -> None:
    ally = c.as_seat(sent.seat)
    if await ask.yes_no(c, sent.seat, c.message("bonus"), lambda: saving_worth(ally, 1.0) > 0):
        await ships.retrieve(c, sent.seat, 1, to=sent.side)
