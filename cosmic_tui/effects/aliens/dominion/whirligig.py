from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import best_odds
from cosmic_tui.engine.book.abilities import Window
from cosmic_tui.engine.model import chance, piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.windows import BeforeCards, CardsChosen

whirligig = Alien("whirligig")


def shares(c: Context) -> dict[str, int]:
    """How many cards each way leaves this player."""
    own, theirs = len(c.hand), len(hands.hand(c, c.opponent))
    return {"even": (own + theirs + 1) // 2, "as-is": own, "switch": theirs}


def worth(c: Context, window: Window) -> float:
    """Once its best card is laid, it has the least to lose."""
    gain = max(shares(c).values()) - len(c.hand)
    if isinstance(window, BeforeCards):
        return 1.0 + gain / 4 if best_odds(c) < 0.3 else -0.5
    surplus = sum(hints.card_worth(c, card) - hints.ORDINARY_CARD for card in c.hand)
    return gain / 2 - surplus / 20 - 0.2


async def swirl(c: Context, _: Window) -> None:
    if await play_super(c):
        hands.show(c, c.opponent, hands.hand(c, c.opponent), c.seat)
    ways = shares(c)
    way = await ask.word(
        c, c.seat, c.message("how"), list(ways), lambda: max(ways, key=ways.__getitem__)
    )
    mixed = c.hand + hands.hand(c, c.opponent)
    rest = len(mixed) - ways[way]
    theirs = await hands.by_backs(c, c.opponent, mixed, rest, c.message("take", n=rest))
    chance.shuffle(c.world.state, mixed)
    hands.deal_shuffled(c, c.opponent, [card for card in mixed if card in theirs])
    hands.deal_shuffled(c, c.seat, [card for card in mixed if card not in theirs])
    c.say("swirls", who=c.seat, n=ways[way], target=c.opponent, rest=rest)


whirligig.super_on_request(worth=0.5)


async def shuffle_two(c: Context, _: Window) -> None:
    if not (c.hand and hands.hand(c, c.opponent)):
        return
    own = await ask.card(c, c.seat, c.message("which"), c.hand, hints.worst(c))
    [theirs] = await hands.at_random(c, c.seat, c.opponent, 1)
    [back] = await hands.by_backs(c, c.opponent, [own, theirs], 1, c.message("take", n=1))
    mixed = [own if back == theirs else theirs, back]
    for card, former in ((own, c.seat), (theirs, c.opponent)):
        holder = c.seat if card == mixed[0] else c.opponent
        c.world.put(card, piles.hand(holder), eyes(former, holder))
    c.say("mixes", who=c.seat, target=c.opponent)
    for seat, card in zip((c.seat, c.opponent), mixed, strict=True):
        c.world.tell((seat,), "whirligig.gets", card=c.world.state.faces[card])


def wild_worth(c: Context, _: Window) -> float:
    return 0.8 if len(c.hand) > 2 and any(hints.worst(c)(card) > 0 for card in c.hand) else -0.3


for window in (BeforeCards, CardsChosen):
    whirligig.power(window, once=True, worth=worth)(swirl)
    whirligig.wild(
        window,
        when=lambda c, _: set(c.hand) - {c.card} and hands.hand(c, c.opponent),
        worth=wild_worth,
    )(shuffle_two)
