from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Moment
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import BeforeCards, BeforeInvitations, Invited

trader = Alien("trader")
traded = trader.flag("traded")


def partner(c: Context) -> Seat:
    return c.opponent if c.aim is None else c.target


def trading_worth(c: Context, _: BeforeCards) -> float:
    theirs = len(hands.hand(c, partner(c)))
    if c.is_offense and theirs < 3:
        return -1.0  # too likely to hold no encounter card
    own = sum(hints.card_worth(c, card) for card in c.hand if card != c.own_card)
    return min(2.0, (theirs * hints.ORDINARY_CARD - own) / 15)


def has_not_traded(c: Context, _: BeforeCards) -> bool:
    return not c.marks(traded)


@trader.power(BeforeCards, when=has_not_traded, worth=trading_worth)
@trader.super(BeforeCards, when=has_not_traded, aims=lambda c, _: c.others, worth=trading_worth)
async def trade_hands(c: Context, _: BeforeCards) -> None:
    c.leave(traded)
    if c.is_defense:
        await decks.ensure_encounter_card(c, c.seat)
    await hands.swap_hands(c, c.seat, partner(c))


def opponent_has_cards(c: Context, _: Moment) -> list[int]:
    return hands.hand(c, c.opponent)


async def trade_a_card(c: Context, _: Moment) -> None:
    async with at_once(c):
        count = c.number("wild_cards")
        count = min(count, len(await hands.take(c, c.seat, c.opponent, count)))
        prompt = c.message("owe", who=c.opponent)
        cards = await ask.cards(c, c.seat, prompt, c.hand, count, count, hints.worst(c))
        hands.give(c, c.seat, c.opponent, cards)


trader.wild(BeforeInvitations, when=opponent_has_cards, worth=0.7)(trade_a_card)
trader.wild(Invited, when=opponent_has_cards)(trade_a_card)
