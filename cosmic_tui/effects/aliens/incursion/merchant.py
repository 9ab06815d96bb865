from collections import Counter
from functools import partial

from cosmic_tui.effects.shared.fleets import perishing_tokens
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, plays, ships
from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import boost_worth, low_total_wins
from cosmic_tui.engine.book.abilities import Moment, Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.public.terms import Ships
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Moved
from cosmic_tui.engine.timing.queries import Tokens
from cosmic_tui.engine.timing.windows import BeforeCards, CardsChosen, EncounterEnding, Revealed

merchant = Alien("merchant")
CONTRACTS = merchant.pile()  # a card for each hired ship
# It is no encounter's mark, since the ships must be paid off even if time is turned back.
hiring = merchant.flag("hiring", "game")

WORTH_A_SHIP = 8.5  # a better card is not put at risk


def hired(c: Context) -> list[int]:
    return [ship for seat in c.world.seats for ship in ships.of_kind(c, seat, merchant.id)]


def cheapness(c: Context, card: int) -> float:
    return WORTH_A_SHIP - hints.card_worth(c, card)


def worth(c: Context, _: CardsChosen) -> float:
    cheap = any(cheapness(c, card) > 0 for card in c.hand)
    return 1.0 if cheap and not low_total_wins(c) else -0.5


@merchant.power(CardsChosen, when=lambda c, _: c.hand and c.own_ships, worth=worth)
async def hire(c: Context, _: CardsChosen) -> None:
    cards = await ask.cards(
        c, c.seat, c.message("hire"), c.hand, 1, len(c.hand), partial(cheapness, c)
    )
    for card in cards:
        c.world.put(card, CONTRACTS, eyes(c.seat))
        c.world.add_ship(c.seat, c.post(c.seat, c.side), merchant.id)
    if not c.marks(hiring):
        c.leave(hiring)
    c.say("hires", who=c.seat, n=len(cards))


async def write_off(c: Context, gone: list[int]) -> None:
    """The ships are alike, so their owner says which cards they were."""
    for ship in gone:
        c.world.scrap_ship(ship)
    cards = c.world.pile(CONTRACTS)
    if len(gone) < len(cards):
        prompt = c.message("write-off", n=len(gone))
        cards = await ask.cards(c, c.seat, prompt, cards, len(gone), len(gone), hints.worst(c))
    await hands.discard(c, c.seat, cards)


@merchant.adjusts(Tokens, hiring)
def no_real_ships(_: Context, tokens: Tokens) -> None:
    tokens.kinds.append(merchant.id)


def perishing(c: Context, moved: Moved) -> list[int]:
    return perishing_tokens(c, moved, merchant.id)


@merchant.lingering(Moved, hiring, tier=Tier.EARLY, when=perishing)
async def perish(c: Context, moved: Moved) -> None:
    await write_off(c, perishing(c, moved))


def ashore(c: Context) -> Ships:
    places = (c.world.state.ships[ship].place for ship in ships.of_kind(c, c.seat, merchant.id))
    return dict(Counter(at for at in places if at in c.world.state.planets))


@merchant.super(
    EncounterEnding,
    tier=Tier.EARLY,
    when=lambda c, _: ashore(c) and c.world.in_warp(c.seat),
    worth=1.0,
)
async def settle_for_good(c: Context, _: EncounterEnding) -> None:
    most = min(c.world.in_warp(c.seat), sum(ashore(c).values()))
    picked = await ask.ships(
        c, c.seat, c.message("replace", n=most), ashore(c), 1, most, hostile=True
    )
    records = c.world.state.ships
    own = ships.of_kind(c, c.seat, merchant.id)
    await write_off(
        c,
        [
            ship
            for at, n in picked.items()
            for ship in [each for each in own if records[each].place == at][:n]
        ],
    )
    for planet, count in picked.items():
        await ships.retrieve(c, c.seat, count, to=planet)


async def pay_off(c: Context, _: Moment) -> None:
    c.remove_mark(c.mark)
    for ship in hired(c):
        c.world.scrap_ship(ship)
    if cards := c.world.pile(CONTRACTS):
        for card in cards:
            c.world.put(card, piles.hand(c.seat), None)
        c.world.learn(cards, eyes(c.seat))
        c.say("returns", who=c.seat, n=len(cards))
    await settle_colonies(c)


merchant.lingering(EncounterEnding, hiring)(pay_off)
merchant.lingering(BeforeCards, hiring, tier=Tier.FIRST)(pay_off)


def stock(c: Context) -> int:
    """The hand with the flare, wherever that now lies."""
    return len({*c.hand, c.card})


@merchant.wild(
    Revealed, when=lambda c, _: combat.both_attack(c), worth=lambda c, _: boost_worth(c, stock(c))
)
async def show_wares(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, c.side, stock(c))
