from cosmic_tui.effects.shared.cards import expendable
from cosmic_tui.effects.shared.conditions import is_mine
from cosmic_tui.effects.shared.marks import SetAside, bring_back
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import NewHand, NewHandDrawn
from cosmic_tui.engine.timing.windows import AlliancesFormed, BeforeCards, BeforeNewHand

cryo = Alien("cryo")
STORE = cryo.pile()
swapped = cryo.mark("swapped", int)  # the flare, whose second effect is still to be had
kept = cryo.mark("kept", SetAside)


def stored(c: Context) -> list[int]:
    return c.world.pile(STORE)


@cryo.power(AlliancesFormed, when=lambda c, _: c.hand, worth=1.0, harm=TRIFLING)
async def freeze(c: Context, _: AlliancesFormed) -> None:
    flare = await play_super(c) if stored(c) else None
    if not c.hand:
        return

    card = await ask.card(c, c.seat, c.message("which"), c.hand, expendable(c, c.is_main))
    old = stored(c)
    c.world.put(card, STORE, eyes(c.seat))
    c.say("stores", who=c.seat, n=len(stored(c)) - bool(flare))
    if flare:
        c.leave(swapped, present(flare.card))
        taken = await ask.card(c, c.seat, c.message("take"), old, hints.best(c))
        c.world.put(taken, piles.hand(c.seat), eyes(c.seat))
    else:
        await decks.draw(c, c.seat, c.number("cards"))


cryo.super_on_request(
    worth=lambda c, _: max(hints.card_worth(c, card) for card in stored(c)) / 6 - 2
)


def thawing_worth(c: Context, window: Window) -> float:
    """It is best left until the cards are needed."""
    if not (
        (isinstance(window, BeforeCards) and c.is_main)
        or (isinstance(window, BeforeNewHand) and window.seat == c.seat)
    ):
        return -0.2

    def strength(cards: list[int]) -> float:
        usable = (card for card in cards if combat.is_encounter_card(c, card))
        return sum(sorted(hints.card_worth(c, card) for card in usable)[-3:])

    return (strength(stored(c)) - strength(c.hand) - 8) / 10


def flare_in_force(c: Context) -> list[int]:
    """It may still be there, for all that the others know."""
    return hands.still_in(c, [mark.data for mark in c.marks(swapped)], piles.hand(c.seat))


def is_full(c: Context) -> bool:
    return len(stored(c)) >= c.number("full")


@cryo.clause(
    Window,
    mandatory=False,
    secret=True,
    label="thaw",
    when=lambda c, _: is_full(c) or (stored(c) and flare_in_force(c)),
    worth=thawing_worth,
)
@cryo.super(
    Window,
    label="thaw",
    when=lambda c, _: not is_full(c) and (stored(c) or len(c.hand) > 1),
    worth=thawing_worth,
)
async def thaw(c: Context, _: Window) -> None:
    in_play = [] if is_full(c) else flare_in_force(c)
    await hands.discard(c, c.seat, [card for card in c.hand if card not in in_play])
    cards = stored(c)
    for card in cards:
        c.world.put(card, piles.hand(c.seat), None)
    c.say("thaws", who=c.seat, n=len(cards))


@cryo.wild(NewHand, when=is_mine, worth=1.0)
async def set_aside(c: Context, _: NewHand) -> None:
    among = [c.card, *(card for card in c.hand if not combat.is_encounter_card(c, card))]
    cards = await ask.cards(c, c.seat, c.message("keep"), among, 0, len(among), hints.best(c))
    for card in cards:
        if card != c.card:
            c.world.put(card, piles.front(c.seat), eyes(c.seat))
        c.leave(kept, SetAside(card, c.use.origin if card == c.card else piles.hand(c.seat)))
    c.use.goes_to = piles.front(c.seat) if c.card in cards else piles.discards()
    c.say("keeps", who=c.seat, n=len(cards))


@cryo.lingering(NewHandDrawn, kept, tier=Tier.FIRST, when=is_mine)
async def take_up(c: Context, _: NewHandDrawn) -> None:
    c.remove_mark(c.mark)
    bring_back(c, c.read(kept))
