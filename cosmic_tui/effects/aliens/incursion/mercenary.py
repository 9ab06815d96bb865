from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Collected
from cosmic_tui.engine.timing.windows import Claim, Payouts

mercenary = Alien("mercenary")


def bounty(c: Context, _: Payouts) -> int:
    return c.own_ships if c.encounter.outcome == c.side else 0


@mercenary.power(Payouts, tier=Tier.EARLY, when=bounty)
@mercenary.wild(Payouts, tier=Tier.EARLY, when=bounty, worth=1.5)
async def collect(c: Context, due: Payouts) -> None:
    due.claims.append(Claim(c.seat, bounty(c, due)))


def pay(c: Context, collected: Collected) -> list[int]:
    if collected.seat != c.seat or collected.payer is not None:
        return []
    return [
        card for card in hands.still_in(c, collected.cards, piles.hand(c.seat)) if card != c.card
    ]


@mercenary.super(
    Collected, when=pay, worth=lambda c, m: 0.5 if max(map(hints.worst(c), pay(c, m))) > 0 else -1.0
)
async def pick_over(c: Context, collected: Collected) -> None:
    among = pay(c, collected)
    cards = await ask.cards(c, c.seat, c.message("unwanted"), among, 0, len(among), hints.worst(c))
    await hands.discard(c, c.seat, cards)
