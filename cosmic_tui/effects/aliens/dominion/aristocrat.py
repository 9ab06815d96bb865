from cosmic_tui.effects.shared.cards import search
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands, powers, unused_flares
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.dice import whim
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, eyes
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Drawing
from cosmic_tui.engine.timing.windows import (
    BeforeCards,
    BeforeNewHand,
    DestinyDone,
    EncounterStarts,
)

aristocrat = Alien("aristocrat")
served = aristocrat.flag("served")  # it lies before the player until the deal has passed them by


def is_opening_deal(c: Context, _: Drawing) -> bool:
    return c.world.state.phase is Phase.SETUP


def is_awaiting_deal(c: Context) -> bool:
    return any(mark.target == c.seat for mark in c.marks(served))


@aristocrat.clause(
    Drawing, tier=Tier.FIRST, when=lambda c, m: is_opening_deal(c, m) and not c.marks(served)
)
async def pick_a_hand(c: Context, _: Drawing) -> None:
    c.leave(served, target=c.seat)
    deck = piles.deck()
    among = [card for card in c.world.pile(deck) if c.world.entry(card).alien != aristocrat.id]
    for card in await search(c, deck, decks.HAND_SIZE, hints.best(c), among):
        c.world.put(card, piles.hand(c.seat), eyes(c.seat))


@aristocrat.clause(
    Drawing, tier=Tier.EARLY, when=lambda c, m: m.seat == c.seat and is_awaiting_deal(c)
)
async def need_no_deal(c: Context, drawing: Drawing) -> None:
    drawing.count = 0
    c.marks(served)[0].target = None


def is_before_cards(c: Context, window: Window) -> bool:
    phase = c.world.state.phase
    if phase is Phase.PLANNING:
        return isinstance(window, BeforeCards | BeforeNewHand)
    return phase not in (Phase.REVEAL, Phase.RESOLUTION, Phase.WRAP_UP)


def unmatched_flares(c: Context) -> list[int]:
    def is_matched(alien: str) -> bool:
        own = [power.alien for power in powers.powers_of(c, c.seat)]
        return alien in own or powers.holder_of(c, alien) is not None

    flares = hands.of_kind(c, c.hand, "flare")
    return [card for card in flares if not is_matched(present(c.world.entry(card).alien))]


async def help_oneself(c: Context) -> list[int]:
    if not await play_super(c):
        return unused_flares.top(c, 1)
    if await ask.word(c, c.seat, c.message("how"), ("three", "choose")) == "three":
        return unused_flares.top(c, c.number("super_flares"))
    return await search(c, piles.UNUSED_FLARES, 1, hints.best(c))


@aristocrat.power(
    Window,
    once=True,
    when=lambda c, m: is_before_cards(c, m) and unused_flares.top(c, 1),
    worth=lambda c, window: 1.0 if isinstance(window, DestinyDone | BeforeCards) else 0.0,
)
async def privilege(c: Context, _: Window) -> None:
    unused_flares.draw(c, await help_oneself(c), piles.hand(c.seat))
    if len(surplus := unmatched_flares(c)) > 1:
        card = await ask.card(
            c,
            c.seat,
            c.message("remove"),
            surplus,
            lambda each: whim(c, c.seat, c.world.state.faces[each]),
        )
        c.world.put(card, piles.OUT, EVERYONE)
        c.say("removes", who=c.seat, card=c.world.state.faces[card])


aristocrat.super_on_request(then="discard", worth=0.5)


@aristocrat.wild(
    EncounterStarts, then="give-to-alien", when=lambda c, _: c.world.pile(piles.deck()), worth=1.5
)
async def take_the_pick(c: Context, _: EncounterStarts) -> None:
    for card in await search(c, piles.deck(), 1, hints.best(c)):
        c.world.put(card, piles.hand(c.seat), eyes(c.seat))
    await decks.reshuffle(c)
