"""Compensation and rewards."""

from functools import partial

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands, ships
from cosmic_tui.engine.advice import defaults
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import WARP, Seat
from cosmic_tui.engine.timing.context import Context, present, query
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.moments import (
    Collected,
    Compensating,
    Gaining,
    Rewarding,
    RewardsChosen,
    Supplying,
    Took,
)
from cosmic_tui.engine.timing.queries import RewardDecks
from cosmic_tui.engine.timing.simultaneous import afterwards, at_once
from cosmic_tui.engine.timing.windows import Claim

SHIP = "ship"


async def compensate(c: Context, claim: Claim) -> None:
    due = Compensating(claim.seat, present(claim.payer), claim.ships, claim.ships, claim.played)
    await offer(c, due)
    seat, from_deck = due.seat, min(due.from_deck, due.count)
    if due.count > 0:
        c.world.log("log.compensation", who=seat, target=due.payer, n=due.count)
    # The cards are not yet kept while a response to collecting them can send them elsewhere.
    async with at_once(c, Took):
        cards = await hands.take(c, seat, due.payer, due.count - from_deck, due.picker)
        async with at_once(c, Gaining):
            if cards:
                await afterwards(c, Gaining(seat, cards[:]))
            cards += await decks.draw(c, seat, from_deck)
        await offer(c, Collected(seat, hands.still_in(c, cards, piles.hand(seat)), due.payer))


def _drawable(c: Context, back: str, count: int) -> int:
    """Only the cosmic deck cannot run dry."""
    left = c.world.pile(piles.deck(back)) + c.world.pile(piles.discards(back))
    return count if back == piles.COSMIC else min(count, len(left))


async def reward(c: Context, seat: Seat, count: int, *, for_ships: bool = False) -> None:
    """Each reward is a card or a ship from the warp; the whole mix is declared first."""
    await reward_all(c, [Claim(seat, count, for_ships=for_ships)])


async def reward_all(c: Context, claims: list[Claim]) -> None:
    """One player after another, unless a card may want to hear all their choices first."""
    together = any(c.world.listeners[Supplying].values())
    for batch in [claims] if together else [[claim] for claim in claims]:
        orders = [order for claim in batch if (order := await _choose_rewards(c, claim))]
        if together and orders:
            await offer(c, Supplying(orders))
        for order in orders:
            await _deliver_rewards(c, order)


async def _choose_rewards(c: Context, claim: Claim) -> RewardsChosen | None:
    world, seat = c.world, claim.seat
    due = Rewarding(seat, claim.ships if claim.for_ships else 0, claim.ships)
    await offer(c, due)
    if due.count <= 0:
        return None
    world.log("log.rewards", who=seat, n=due.count)
    backs = query(world, RewardDecks([piles.COSMIC])).backs
    options = [
        Option(back, Message(f"option.draw-{back}"), limit=_drawable(c, back, due.count))
        for back in backs
    ]
    lost = min(due.count, world.in_warp(seat)) if world.colonies(seat) and not due.both else 0
    if lost:
        options.append(Option(SHIP, Message("option.retrieve"), place=WARP, limit=lost))
    usual = partial(defaults.last_first, options, due.count)
    prompt = message("ask.rewards", n=due.count)
    mix = await ask.spread(c, seat, prompt, options, due.count, due.count, usual)
    cards = {back: mix[back] for back in backs if back in mix}
    await offer(c, order := RewardsChosen(seat, due.count if due.both else mix.get(SHIP, 0), cards))
    return order


async def _deliver_rewards(c: Context, order: RewardsChosen) -> None:
    seat, cards = order.seat, order.received
    await ships.retrieve(c, seat, order.ships)
    async with at_once(c, Gaining):
        if cards:
            await afterwards(c, Gaining(seat, cards[:]))
        for back, count in order.cards.items():
            cards += await decks.draw(c, seat, count, back=back)
    await offer(c, Collected(seat, hands.still_in(c, cards, piles.hand(seat))))
