from collections import Counter

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.effects.shared.flares import hand_without
from cosmic_tui.effects.shared.fleets import retrievable
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import RewardsChosen, Supplying

quartermaster = Alien("quartermaster")
SHIP, NOTHING = "ship", "nothing"


def others_orders(c: Context, supplying: Supplying) -> list[RewardsChosen]:
    return [order for order in supplying.orders if order.seat != c.seat]


def own_orders(c: Context, supplying: Supplying) -> list[RewardsChosen]:
    return [order for order in supplying.orders if order.seat == c.seat]


async def take_commission(c: Context, wanted: Counter[str]) -> None:
    """A ship at once, or one more card among those that are `wanted`."""
    options = [
        Option(back, Message(f"option.draw-{back}")) for back, count in wanted.items() if count
    ]
    if retrievable(c, c.seat):
        options.append(Option(SHIP, Message("option.retrieve")))
    options.append(Option(NOTHING, c.message(NOTHING)))
    pick = (await ask.option(c, c.seat, c.message("commission"), options, lambda: options[0].id)).id
    if pick == SHIP:
        await ships.retrieve(c, c.seat, 1)
    elif pick != NOTHING:
        wanted[pick] += 1


async def deliver(c: Context, order: RewardsChosen, stock: list[int], least: int, most: int) -> int:
    """Returns how many cards were handed over."""
    prompt = c.message("deliver", who=order.seat, n=most)
    prefer = hints.best(c) if order.seat == c.partner and least == most else hints.worst(c)
    cards = await ask.cards(c, c.seat, prompt, stock, least, most, prefer)
    hands.give(c, c.seat, order.seat, cards)
    order.received += cards
    return len(cards)


@quartermaster.power(Supplying, when=others_orders, harm=TRIFLING)
async def supply(c: Context, supplying: Supplying) -> None:
    orders, own = others_orders(c, supplying), own_orders(c, supplying)
    flare = await play_super(c) if own else None
    mixes = flare is not None
    supplying.orders[:] = orders + own
    wanted: Counter[str] = Counter()
    for order in orders + own * mixes:
        wanted.update(order.cards)
    for order in orders:
        await ships.retrieve(c, order.seat, order.ships, picker=c.seat)
        order.ships = 0
    if not own:
        await take_commission(c, wanted)
    depot = piles.hand(c.seat) if mixes else piles.front(c.seat)
    drawn: list[int] = []
    for back, count in wanted.items():
        drawn += await decks.draw(c, c.seat, count, into=depot, back=back)
    for order in orders:
        due, order.cards = sum(order.cards.values()), {}
        stock = hand_without(c, flare) if mixes else hands.still_in(c, drawn, depot)
        await deliver(c, order, stock, due, due)
    for order in own * mixes:
        order.cards = {}
    for card in hands.still_in(c, drawn, piles.front(c.seat)):
        hands.pick_up(c, c.seat, card)


quartermaster.super_on_request(worth=1.5)


def wild_worth(c: Context, order: RewardsChosen) -> float:
    poor = sum(hints.worst(c)(card) > 0 for card in c.hand)
    return -1.0 if order.seat == c.partner else poor / 3 - 0.2


@quartermaster.wild(
    RewardsChosen,
    when=lambda c, m: m.seat != c.seat and m.cards and set(c.hand) - {c.card},
    worth=wild_worth,
)
async def palm_off(c: Context, order: RewardsChosen) -> None:
    given = await deliver(c, order, c.hand, 1, sum(order.cards.values()))
    order.cards = dict(Counter(list(Counter(order.cards).elements())[given:]))
