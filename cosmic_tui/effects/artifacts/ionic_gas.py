from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Rewarding
from cosmic_tui.engine.timing.windows import Payouts

ionic_gas = Effects("ionic-gas")
gas = ionic_gas.flag("gas")


def worth(c: Context, due: Payouts) -> float:
    if any(claim.seat in (c.seat, c.partner) for claim in due.claims):
        return -2.0
    others = [card for card in c.hand if card != c.card]
    guards_a_prize = any(hints.card_worth(c, card) > hints.ORDINARY_CARD for card in others)
    owed = sum(claim.ships for claim in due.claims if claim.payer == c.seat)
    denied = sum(claim.ships for claim in due.claims if claim.payer != c.seat)
    return (3 * min(owed, len(others)) * guards_a_prize + denied) / 4 - 1


@ionic_gas.play(Payouts, when=lambda _, due: due.claims, worth=worth)
async def spread(c: Context, due: Payouts) -> None:
    due.claims.clear()
    c.leave(gas)


@ionic_gas.lingering(Rewarding, gas, tier=Tier.LAST)
async def stop_later_rewards(_: Context, due: Rewarding) -> None:
    due.count = 0
