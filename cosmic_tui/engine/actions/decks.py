"""Drawing, new hands and cosmic quakes."""

from cosmic_tui.engine.actions.hands import discard, discard_unowned, hand, show, still_in
from cosmic_tui.engine.book import contents
from cosmic_tui.engine.combat import has_encounter_card, has_enough_cards, is_encounter_card
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.piles import COSMIC, Pile
from cosmic_tui.engine.model.state import EVERYONE, eyes
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.moments import (
    Drawing,
    Drew,
    Gaining,
    NewHand,
    NewHandDrawn,
    Quaking,
    Receiving,
    Reshuffled,
    Reshuffling,
)
from cosmic_tui.engine.timing.simultaneous import afterwards
from cosmic_tui.engine.world import World

HAND_SIZE = 8


def build_deck(world: World, back: str, copies: dict[str, int]) -> None:
    """Add cards to a deck and shuffle it. Which handle gets which face is left to chance too."""
    cards = [
        world.add_card(face, back, piles.deck(back))
        for face, count in copies.items()
        for _ in range(count)
    ]
    faces = world.ids(cards)
    world.shuffle(piles.deck(back))
    order = [card for card in world.pile(piles.deck(back)) if cards and card >= cards[0]]
    for card, face in zip(order, faces, strict=True):
        world.state.faces[card] = face
    world.shuffle(piles.deck(back))
    world.index_cards()


def composition(c: Context, name: str) -> dict[str, int]:
    """How many copies of each card that deck has in this game."""
    return contents.deck(c.world.rules, c.world.state.settings, name)


def recycle(world: World, back: str) -> None:
    """Shuffle a discard pile into its deck."""
    for card in world.pile(piles.discards(back)):
        world.put(card, piles.deck(back), None)
    world.shuffle(piles.deck(back))
    world.log("log.reshuffles", deck=f"term.deck-{back}")


async def reshuffle(c: Context) -> None:
    """Shuffle the cosmic discard pile into its deck."""
    await offer(c, Reshuffling())
    recycle(c.world, COSMIC)
    await offer(c, Reshuffled())


async def turn_over(c: Context) -> int | None:
    """Put the top card of the deck face up on the table, for the caller to move. It is no draw."""
    world = c.world
    if not world.pile(piles.deck()):
        await (reshuffle(c) if world.pile(piles.discards()) else quake(c))
    for card in world.pile(piles.deck())[-1:]:
        world.put(card, piles.TABLE, EVERYONE)
        world.log("log.turns-over", who=c.seat, card=world.state.faces[card])
        return card
    return None


def top_card(world: World, back: str) -> int | None:
    """The next card of a deck that causes no quake; its discards are recycled at need."""
    stacks = world.state.piles
    if not stacks.get(piles.deck(back)) and stacks.get(piles.discards(back)):
        recycle(world, back)
    cards = stacks.get(piles.deck(back))
    return cards[-1] if cards else None


async def draw(
    c: Context,
    seat: Seat,
    count: int,
    *,
    into: Pile | None = None,
    back: str = COSMIC,
    for_new_hand: bool = False,
) -> list[int]:
    """Into the hand or another pile of the player's. Returns those that are there afterwards."""
    if count <= 0:
        return []
    into = into or piles.hand(seat)
    drawing = Drawing(seat, count)
    if back == COSMIC:
        await offer(c, drawing)
    drawn = await deal(c, seat, drawing.count, into, back, for_new_hand=for_new_hand)
    if drawn and c.world.listeners[Gaining] and into == piles.hand(seat):
        await afterwards(c, Gaining(seat, drawn[:]))
    if drawn and back == COSMIC:
        await afterwards(c, Drew(seat, len(drawn)))
    return still_in(c, drawn, into)


async def deal(
    c: Context, seat: Seat, count: int, into: Pile, back: str = COSMIC, *, for_new_hand: bool
) -> list[int]:
    """The cards of a draw that has been announced. A quake gives a new hand, and so ends one."""
    world = c.world
    drawn: list[int] = []
    quaked = False
    while len(drawn) < count:
        if back == COSMIC and not world.state.piles.get(piles.deck()):
            if world.state.piles.get(piles.discards()):
                await reshuffle(c)
                continue
            if quaked:
                break
            quaked = True
            await quake(c)
            if for_new_hand:
                return []
            continue
        card = top_card(world, back)
        if card is None:
            break
        world.put(card, into, eyes(seat))
        drawn.append(card)
    if kept := still_in(c, drawn, into):
        world.log("log.draws", who=seat, n=len(kept))
        world.tell((seat,), "log.drawn-cards", cards=world.ids(kept))
        if back == COSMIC:
            await offer(c, Receiving(seat, kept, into))
    return kept


async def quake(c: Context) -> None:
    world = c.world
    world.state.quakes += 1
    world.log("log.quake")
    await offer(c, Quaking())
    order = world.timing_order()
    for seat in order:
        for card in hand(c, seat):
            discard_unowned(c, card)
    await offer(c, Reshuffling())
    recycle(world, COSMIC)
    for _ in range(HAND_SIZE):
        for seat in order:
            if cards := world.state.piles.get(piles.deck()):
                world.put(cards[-1], piles.hand(seat), eyes(seat))
    await offer(c, Reshuffled())


async def new_hand(c: Context, seat: Seat, *, needed: bool = True) -> None:
    """Show the old hand, discard it and draw eight."""
    fresh = NewHand(seat, needed, HAND_SIZE)
    c.world.log("log.new-hand", who=seat)
    await offer(c, fresh)
    if kept := still_in(c, fresh.kept, piles.hand(seat)):
        show(c, seat, kept)
    await discard(c, seat, [card for card in hand(c, seat) if card not in kept])
    await draw(c, seat, fresh.size, for_new_hand=True)
    await offer(c, NewHandDrawn(seat))


async def ensure_encounter_card(c: Context, seat: Seat) -> bool:
    """New hands until one has enough encounter cards. False if no draw could ever bring one."""
    while not has_enough_cards(c, seat):
        await new_hand(c, seat)
        within_reach = c.world.pile(piles.deck()) + c.world.pile(piles.discards())
        if not any(is_encounter_card(c, card) for card in within_reach):
            break
    return has_encounter_card(c, seat)
