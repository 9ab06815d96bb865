from itertools import takewhile

from cosmic_tui.effects.shared.cards import top_discard
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Discarded
from cosmic_tui.engine.timing.windows import CardsDiscarded

space_junk = Effects("space-junk")
heap = space_junk.mark("heap", list[int], "game")  # the last cards to be discarded together

GOOD_CARD = 12


def note_heap(c: Context, cards: list[int]) -> None:
    """A single card leaves the heap under it as it was, since it may be picked off again."""
    together = hands.still_in(c, cards, piles.discards())
    for old in c.marks(heap):
        c.remove_mark(old)
        if len(together) < 2:
            together = [card for card in old.data if card not in cards]
    if len(together) > 1:
        c.leave(heap, together)


@space_junk.rule(Discarded, tier=Tier.FIRST)
async def note_discards(c: Context, discarded: Discarded) -> None:
    note_heap(c, discarded.cards)


@space_junk.rule(CardsDiscarded, tier=Tier.FIRST)
async def note_encounter_cards(c: Context, _: CardsDiscarded) -> None:
    note_heap(c, [played.card for played in c.encounter.played])


def uppermost(c: Context) -> list[int]:
    """The top discard, with any that reached the pile along with it."""
    together = [card for mark in c.marks(heap) for card in mark.data]
    from_the_top = reversed(c.world.pile(piles.discards()))
    return list(takewhile(together.__contains__, from_the_top)) or top_discard(c)


def worth(c: Context, _: Window) -> float:
    if c.target != c.seat:
        return -1.0
    return (max(hints.card_worth(c, card) for card in uppermost(c)) - GOOD_CARD) / 8


@space_junk.play(
    Window,
    when=lambda c, _: top_discard(c),
    aims=lambda c, _: [c.seat, *c.others],
    worth=worth,
    harm=TRIFLING,
)
async def salvage(c: Context, _: Window) -> None:
    prefer = hints.best(c) if c.target in (c.seat, c.partner) else hints.worst(c)
    prompt = c.message("which", who=c.target)
    for card in await ask.cards(c, c.seat, prompt, uppermost(c), 1, 1, prefer, secret=False):
        hands.pick_up(c, c.target, card)
