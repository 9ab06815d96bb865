from cosmic_tui.effects.shared.cards import keep_played
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Compensating, Spending

clone = Alien("clone")


def is_own_card(c: Context, spending: Spending) -> bool:
    return (
        spending.played is not None
        and spending.played is c.played(c.side)
        and piles.is_discards(spending.goes_to)
    )


@clone.power(
    Spending,
    when=is_own_card,
    worth=lambda c, m: 1.0 if hints.card_worth(c, m.card) >= hints.ORDINARY_CARD else -0.5,
)
async def replicate(c: Context, spending: Spending) -> None:
    keep_played(c, spending)


def is_own_artifact(c: Context, spending: Spending) -> bool:
    return (
        spending.seat == c.seat
        and spending.use is not None
        and not spending.use.cancelled
        and c.world.entry(spending.card).kind == "artifact"
        and piles.is_discards(spending.goes_to)
    )


@clone.wild(Spending, when=is_own_artifact, worth=1.5)
async def keep_artifact(c: Context, spending: Spending) -> None:
    spending.goes_to = present(spending.use).origin
    c.encounter.barred.append(spending.card)
    c.say("keeps", who=c.seat, card=c.world.state.faces[spending.card])


@clone.super(
    Compensating,
    when=lambda c, m: m.seat == c.seat and 0 < m.count < len(hands.hand(c, m.payer)),
    worth=1.5,
)
async def double_compensation(c: Context, due: Compensating) -> None:
    most = min(due.count * c.number("super_multiplier"), len(hands.hand(c, due.payer)))
    due.count = await ask.number(
        c, c.seat, c.message("how-many"), min(due.count, most), most, lambda: most
    )
