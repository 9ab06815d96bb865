from functools import partial

from cosmic_tui.catalog.schema import HAND_CARDS
from cosmic_tui.effects.shared.cards import still_discarded
from cosmic_tui.effects.shared.replacing import best_use, prospect, replace_either
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.public.terms import other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Discarded, Used
from cosmic_tui.engine.timing.windows import AlliancesFormed, EncounterEnding, Revealed

mouth = Alien("mouth")
BELLY = mouth.pile()
hungry = mouth.flag("hungry")
digested = mouth.mark("digested", list[int], "game")


# Whoever has the power by then, and whether or not it is face up yet.
@mouth.rule(AlliancesFormed, tier=Tier.FIRST)
async def open_wide(c: Context, _: AlliancesFormed) -> None:
    c.leave(hungry)


def morsels(c: Context, discarded: Discarded) -> list[int]:
    is_enemy = discarded.seat != c.seat and discarded.seat in c.members(other(c.side))
    if not (is_enemy and c.marks(hungry)):
        return []
    lying = still_discarded(c, discarded.cards)
    return [card for card in lying if c.world.entry(card).kind in HAND_CARDS]


@mouth.power(Discarded, tier=Tier.FIRST, when=morsels, harm=TRIFLING)
async def gobble(c: Context, discarded: Discarded) -> None:
    if cards := morsels(c, discarded):
        for card in cards:
            c.world.put(card, BELLY, EVERYONE)
        c.say("gobbles", who=c.seat, cards=c.world.ids(cards))


@mouth.power(
    EncounterEnding,
    role="any-player",
    when=lambda c, _: len(c.world.pile(BELLY)) >= c.number("full"),
    harm=TRIFLING,
)
async def belch(c: Context, _: EncounterEnding) -> None:
    for card in await ask.cards(
        c, c.seat, c.message("keep"), c.world.pile(BELLY), 1, 1, hints.best(c)
    ):
        hands.pick_up(c, c.seat, card)
    rest = c.world.pile(BELLY)
    for card in rest:
        c.world.put(card, piles.OUT, EVERYONE)
    c.leave(digested, rest)
    c.say("digests", who=c.seat, cards=c.world.ids(rest))


def is_a_leftover(c: Context, used: Used) -> bool:
    use = used.use
    if use.card is None or c.encounter.defense is None or use.seat != c.opponent:
        return False
    pile = c.world.where[use.card]
    # The card of an answer is still on the table, until the whole exchange is settled.
    spent = piles.is_discards(use.goes_to if pile == piles.TABLE else pile)
    return spent and c.world.entry(use.card).kind in ("artifact", "reinforcement")


@mouth.wild(Used, when=is_a_leftover, worth=1.2)
async def lick_the_plate(c: Context, used: Used) -> None:
    card = present(used.use.card)
    if c.world.where[card] == piles.TABLE:
        used.use.goes_to = piles.hand(c.seat)
    elif piles.is_discards(c.world.where[card]):
        hands.pick_up(c, c.seat, card)


def cud(c: Context) -> list[int]:
    gone = [card for mark in c.marks(digested) for card in mark.data]
    cards = c.world.pile(BELLY) + hands.still_in(c, list(dict.fromkeys(gone)), piles.OUT)
    return [card for card in cards if combat.is_encounter_card(c, card)]


def super_worth(c: Context, _: Revealed) -> float:
    return max(best_use(c, card) for card in cud(c)) - prospect(c) - 0.1


@mouth.super(Revealed, when=lambda c, _: cud(c), worth=super_worth)
async def regurgitate(c: Context, _: Revealed) -> None:
    for card in await ask.cards(c, c.seat, c.message("which"), cud(c), 1, 1, partial(best_use, c)):
        await replace_either(c, card)
