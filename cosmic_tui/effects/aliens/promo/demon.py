from cosmic_tui.effects.shared import fleets
from cosmic_tui.effects.shared.players import third_parties
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Moment, Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Spending
from cosmic_tui.engine.timing.queries import ShipLimit, Zappable
from cosmic_tui.engine.timing.windows import (
    Answering,
    BeforeInvitations,
    EncounterEnded,
    EncounterEnding,
)

demon = Alien("demon")
POSSESSED = demon.pile(playable=True)
possession = demon.flag("possession")  # its target owns the cards; without one, the deck does
thrall = demon.side_mark("thrall")


def possesses_nothing(c: Context, _: BeforeInvitations) -> bool:
    return not c.marks(possession)


@demon.power(
    BeforeInvitations,
    when=possesses_nothing,
    aims=lambda c, _: [seat for seat in third_parties(c) if hands.hand(c, seat)],
    worth=lambda c, _: 1 + len(hands.hand(c, c.target)) / 20 + hints.threat(c, c.target) / 50,
)
async def possess(c: Context, _: BeforeInvitations) -> None:
    cards = hands.hand(c, c.target)
    for card in cards:
        c.world.put(card, POSSESSED, None)
    c.world.learn(cards, eyes(c.seat))
    c.say("possesses", who=c.seat, target=c.target, n=len(cards))
    c.leave(possession, target=c.target, label=c.message("possessed", who=c.seat))


@demon.super(BeforeInvitations, when=possesses_nothing, worth=1.3)
async def possess_the_deck(c: Context, _: BeforeInvitations) -> None:
    c.leave(possession)
    await decks.draw(c, c.seat, c.number("super_cards"), into=POSSESSED)


@demon.adjusts(Zappable, possession)
def already_used(_: Context, asked: Zappable) -> None:
    """Playing a possessed card is no further use of the power."""
    ability = asked.use.ability
    asked.so &= (ability.card, ability.event) != (demon.id, Moment)


def comes_back(c: Context, spending: Spending) -> bool:
    source = spending.played or spending.use
    return (
        source is not None
        and source.origin == POSSESSED
        and spending.goes_to in (POSSESSED, piles.hand(c.seat))
        and not (spending.use and spending.use.cancelled)
    )


@demon.lingering(Spending, possession, tier=Tier.LAST, when=comes_back)
async def return_after_use(c: Context, spending: Spending) -> None:
    spending.goes_to = piles.hand(c.seat if c.mark.target is None else c.mark.target)


async def depart(c: Context, _: Moment) -> None:
    cards, owner = c.world.pile(POSSESSED), c.mark.target
    if owner is None:
        await restack(c, cards)
        return
    for card in cards:
        c.world.put(card, piles.hand(owner), None)
    c.world.learn(cards, eyes(owner))
    c.say("returns", who=owner, n=len(cards))


# Twice, since a card that was set aside may come back to the sheet at the last moment.
for moment in (EncounterEnding, EncounterEnded):
    demon.lingering(moment, possession, tier=Tier.EARLY, when=lambda c, _: c.world.pile(POSSESSED))(
        depart
    )


async def restack(c: Context, cards: list[int]) -> None:
    c.say("restacks", who=c.seat, n=len(cards))
    c.world.learn(cards, eyes(c.seat))
    order: list[int] = []
    while len(cards) > 1:
        prompt = c.message("next", n=len(order) + 1)
        order.append(await ask.card(c, c.seat, prompt, cards, hints.worst(c)))
        cards.remove(order[-1])
    for card in reversed(order + cards):
        c.world.put(card, piles.deck(), eyes(c.seat))


def spare(c: Context, seat: Seat) -> int:
    return fleets.spare_ships(fleets.on_other_colonies(c.as_seat(seat)))


def compelling_worth(c: Context, _: BeforeInvitations) -> float:
    if c.is_offense and hints.near_win(c, c.target):
        return -2.0
    return min(c.own_ships, spare(c, c.target)) / 4 - hints.threat(c, c.target) / 20


def possible_thralls(c: Context, _: BeforeInvitations) -> list[Seat]:
    return [seat for seat in third_parties(c) if seat != c.as_seat(c.opponent).partner]


@demon.wild(BeforeInvitations, aims=possible_thralls, worth=compelling_worth)
async def enthral(c: Context, _: BeforeInvitations) -> None:
    c.leave(
        thrall, c.side, target=c.target, label=c.proclaim("enthralled", who=c.target, target=c.seat)
    )


@demon.lingering(
    Answering,
    thrall,
    tier=Tier.LATE,
    when=lambda c, m: m.seat == c.mark.target and spare(c, m.seat),
)
async def compel(c: Context, answering: Answering) -> None:
    answering.compelled = side = c.read(thrall)
    answering.sides = [side]


@demon.adjusts(ShipLimit, thrall, tier=Tier.LAST)
def match_the_fleet(c: Context, limit: ShipLimit) -> None:
    if (limit.seat, limit.side) == (c.mark.target, c.read(thrall)) and spare(c, limit.seat):
        limit.least = limit.most = min(limit.most, max(1, c.ships_in(c.seat, limit.side)))
        limit.keep_colonies = True
