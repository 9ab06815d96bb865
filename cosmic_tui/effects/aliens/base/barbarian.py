from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier, Use
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import OFFENSE
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.moments import Collected, Taking
from cosmic_tui.engine.timing.windows import Payouts

barbarian = Alien("barbarian")


def has_loot(c: Context, _: Payouts) -> bool:
    return c.encounter.outcome == OFFENSE and c.seat != c.defense and bool(hands.hand(c, c.defense))


def harm(c: Context, _: Use) -> float:
    """A poor hand is as well lost, since a new one follows."""
    prizes = sum(hints.card_worth(c, card) > hints.ORDINARY_CARD + 1 for card in c.hand)
    return 1.5 if c.is_defense and prizes > 1 else -1.0


@barbarian.super(Payouts, tier=Tier.EARLY, when=has_loot, worth=2.0, harm=harm)
@barbarian.power(Payouts, tier=Tier.EARLY, when=has_loot, harm=harm)
async def loot(c: Context, _: Payouts) -> None:
    victim = c.defense
    taking = Taking(c.seat, victim, c.ships_in(c.seat, OFFENSE) * c.number("cards_per_ship"))
    await offer(c, taking)
    among = hands.hand(c, victim)
    hands.show(c, victim, among, c.seat)
    prompt = c.message("loot", n=min(taking.count, len(among)), who=victim)
    kept = await ask.cards(c, c.seat, prompt, among, 0, taking.count, hints.best(c))
    await hands.seize(c, c.seat, victim, kept)
    rest = [card for card in among if card not in kept]
    await hands.discard(c, c.seat, hands.still_in(c, rest, piles.hand(victim)))


def gains(c: Context, collected: Collected) -> list[int]:
    return hands.still_in(c, collected.cards, piles.hand(c.seat))


@barbarian.wild(
    Collected,
    when=lambda c, m: m.seat == c.seat and any(card != c.card for card in gains(c, m)),
    worth=lambda c, m: 0.5 if max(map(hints.worst(c), gains(c, m))) > 0 else -1.0,
)
async def throw_away(c: Context, collected: Collected) -> None:
    among = gains(c, collected)
    cards = await ask.cards(c, c.seat, c.message("unwanted"), among, 0, len(among), hints.worst(c))
    await hands.discard(c, c.seat, cards)
