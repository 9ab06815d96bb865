from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Drawing, Receiving
from cosmic_tui.engine.timing.windows import BeforeInvitations

mind = Alien("mind")
watching = mind.flag("watching")


def readable(c: Context) -> list[Seat]:
    return [seat for seat in (c.offense, c.defense) if seat != c.seat and hands.hand(c, seat)]


@mind.power(
    BeforeInvitations,
    aims=lambda c, _: readable(c),
    worth=lambda c, _: 1.0 if c.is_main or c.target == c.offense else 0.8,
    harm=TRIFLING,
)
async def read(c: Context, _: BeforeInvitations) -> None:
    both = len(readable(c)) > 1 and await play_super(c)
    for seat in readable(c) if both else [c.target]:
        hands.show(c, seat, hands.hand(c, seat), c.seat)


mind.super_on_request(worth=0.5)


def wild_worth(c: Context, drawing: Drawing) -> float:
    return 0.5 if drawing.count >= 3 else -0.2


@mind.wild(Drawing, when=lambda c, m: m.seat != c.seat, worth=wild_worth)
async def watch(c: Context, drawing: Drawing) -> None:
    c.say("watched", who=c.seat, target=drawing.seat)
    c.leave(watching, target=drawing.seat, label=c.message("label", who=c.seat))


@mind.lingering(Receiving, watching, tier=Tier.FIRST, when=lambda c, m: m.seat == c.mark.target)
async def peek(c: Context, drawn: Receiving) -> None:
    hands.show(c, drawn.seat, drawn.cards, c.seat)
