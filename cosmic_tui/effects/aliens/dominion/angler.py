from collections.abc import Sequence
from functools import partial

from cosmic_tui.catalog.schema import HAND_CARDS
from cosmic_tui.effects.shared.cards import others_with_cards
from cosmic_tui.effects.shared.consent import agrees
from cosmic_tui.effects.shared.players import enemies
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, eyes
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import declare
from cosmic_tui.engine.timing.windows import BeforeCards

angler = Alien("angler")
cast = angler.mark("cast", tuple[int, str])  # the card that was drawn, and the one asked for


def highest_at_large(c: Context) -> str | None:
    """Of the attacks that are not all in this player's hand or the discard pile."""
    gone = c.world.ids(c.hand + c.world.pile(piles.discards()))
    left = [card for card in c.world.rules.of_kind("attack") if card.copies > gone.count(card.id)]
    return max(left, key=lambda card: card.value).id if left else None


def likely_catch(c: Context, seats: Sequence[Seat]) -> str | None:
    seen = [
        card
        for seat in seats
        for card in hands.hand(c, seat)
        if c.world.state.known[card] & eyes(c.seat)
    ]
    good = [card for card in seen if hints.card_worth(c, card) > hints.ORDINARY_CARD]
    faces = c.world.state.faces
    best = max(good, key=lambda card: (hints.card_worth(c, card), faces[card]), default=None)
    return highest_at_large(c) if best is None else faces[best]


async def name_catch(c: Context, seats: Sequence[Seat]) -> str:
    among = hands.nameable(c, HAND_CARDS)
    named = await ask.name_card(
        c, c.seat, c.message("name"), among, lambda: likely_catch(c, seats), secret=True
    )
    c.say("log.names-card", who=c.seat, card=named)
    return named


def copies_held(c: Context, seat: Seat, named: str) -> list[int]:
    return [card for card in hands.hand(c, seat) if c.world.state.faces[card] == named]


def reel_in(c: Context, seat: Seat, card: int) -> None:
    c.world.put(card, piles.hand(c.seat), EVERYONE)
    c.say("lands", who=seat, target=c.seat, card=c.world.state.faces[card])


async def fish(c: Context, _: BeforeCards) -> None:
    named = await name_catch(c, [c.target])
    await declare(c)
    if held := copies_held(c, c.target, named):
        reel_in(c, c.target, held[0])
        return
    c.say("misses", who=c.target, card=named)
    for card in await decks.draw(c, c.seat, 1):
        c.leave(cast, (card, named))


def worth(c: Context, _: BeforeCards) -> float:
    return 1.5 if c.target == c.opponent else 1.0


angler.power(BeforeCards, aims=lambda c, _: enemies(c), worth=worth, declares=True)(fish)
angler.super(BeforeCards, aims=lambda c, _: enemies(c), worth=worth, declares=True)(fish)


def lucky_draws(c: Context, _: BeforeCards) -> list[int]:
    casts = (mark.data for mark in c.marks(cast))
    return [card for card, named in casts if card in copies_held(c, c.seat, named)]


@angler.power(
    BeforeCards,
    role="main-player-or-ally",
    label="again",
    once=True,
    secret=True,
    when=lucky_draws,
    aims=lambda c, _: enemies(c),
    worth=worth,
    declares=True,
)
async def fish_again(c: Context, moment: BeforeCards) -> None:
    hands.show(c, c.seat, lucky_draws(c, moment))
    await fish(c, moment)


def is_cheaper(c: Context, held: list[int]) -> bool:
    return hints.card_worth(c, held[0]) <= hints.card_worth(c, c.card)


@angler.wild(
    Window,
    when=lambda c, _: others_with_cards(c),
    worth=lambda c, window: 1.0 if isinstance(window, BeforeCards) else 0.0,
)
async def trawl(c: Context, _: Window) -> None:
    named = await name_catch(c, c.others)
    for seat in others_with_cards(c):
        held, prompt = copies_held(c, seat, named), c.message("trade", who=c.seat, card=named)
        if await agrees(c, seat, prompt, held, partial(is_cheaper, c, held)):
            reel_in(c, seat, held[0])
            c.use.goes_to = piles.hand(seat)
            return
    if among := others_with_cards(c):
        victim = await ask.player(c, c.seat, c.message("whose"), among, partial(hints.threat, c))
        await hands.take(c, c.seat, victim, 1)
