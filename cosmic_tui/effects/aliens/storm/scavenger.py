from cosmic_tui.effects.shared.cards import others_with_cards, take_a_discard
from cosmic_tui.effects.shared.conditions import is_mine
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import ColonyLost, Discarded, Reshuffling, Used

scavenger = Alien("scavenger")
scavenger.never_lost()
SCRAPS = scavenger.pile()
DISCARDS = piles.discards()


@scavenger.power(ColonyLost, when=lambda c, m: is_mine(c, m) and c.world.pile(DISCARDS), worth=1.2)
async def scavenge(c: Context, _: ColonyLost) -> None:
    await take_a_discard(c)


def own_discards(c: Context, discarded: Discarded) -> list[int]:
    return hands.still_in(c, discarded.cards, DISCARDS) if discarded.seat == c.seat else []


@scavenger.clause(Discarded, tier=Tier.FIRST, when=own_discards)
async def set_aside(c: Context, discarded: Discarded) -> None:
    cards = own_discards(c, discarded)
    for card in cards:
        c.world.put(card, SCRAPS, EVERYONE)
    c.say("sets-aside", who=c.seat, cards=c.world.ids(cards))


@scavenger.rule(Reshuffling)
async def put_back(c: Context, _: Reshuffling) -> None:
    for card in c.world.pile(SCRAPS):
        hands.discard_unowned(c, card)


@scavenger.wild(ColonyLost, when=is_mine, worth=1.2)
async def rummage(c: Context, _: ColonyLost) -> None:
    front = piles.front(c.seat)
    drawn = await decks.draw(c, c.seat, c.number("wild_cards"), into=front)
    for card in await ask.cards(c, c.seat, c.message("keep"), drawn, 1, 1, hints.best(c)):
        hands.pick_up(c, c.seat, card)
    await hands.discard(c, c.seat, hands.still_in(c, drawn, front))


@scavenger.super(
    Used,
    when=lambda c, m: m.use.power is c.power and isinstance(m.use.moment, ColonyLost),
    aims=lambda c, _: others_with_cards(c),
    worth=lambda c, _: 1.0 + len(hands.hand(c, c.target)) / 10,
)
async def pick_over(c: Context, _: Used) -> None:
    await hands.take(c, c.seat, c.target, 1, picker=c.seat)
