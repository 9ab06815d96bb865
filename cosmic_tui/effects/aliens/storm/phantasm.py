from functools import partial

from cosmic_tui.effects.shared.replacing import (
    best_use,
    prospect,
    replace_and_discard,
    replace_either,
)
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.windows import CardsTurned, Revealed

phantasm = Alien("phantasm")


def usable(c: Context, cards: list[int]) -> list[int]:
    return [card for card in cards if combat.is_encounter_card(c, card)]


def cards_remain(c: Context) -> bool:
    return bool(c.world.pile(piles.deck()) or c.world.pile(piles.discards()))


async def turn_over(c: Context, turned: list[int]) -> None:
    if (card := await decks.turn_over(c)) is not None:
        turned.append(card)


@phantasm.power(CardsTurned)
async def flicker(c: Context, _: CardsTurned) -> None:
    turned: list[int] = []
    c.use.tidy = lambda: hands.discard(c, c.seat, turned)
    await turn_over(c, turned)
    if await play_super(c, turned):
        while len(usable(c, turned)) < c.number("super_cards") and cards_remain(c):
            await turn_over(c, turned)
    prompt, among = c.message("which"), usable(c, turned)
    for card in await ask.cards(c, c.seat, prompt, among, 1, 1, partial(best_use, c), secret=False):
        turned.remove(card)
        await replace_either(c, card)


phantasm.super_on_request(worth=1.0)


@phantasm.wild(Revealed, worth=lambda c, _: 0.4 if hints.is_winning(c, c.side) else 1.5)
async def shimmer(c: Context, _: Revealed) -> None:
    card = await decks.turn_over(c)
    if card is None:
        return
    if not combat.is_encounter_card(c, card):
        hands.pick_up(c, c.seat, card)
        return
    prompt = c.message("swap", card=c.world.state.faces[card])
    if await ask.yes_no(c, c.seat, prompt, lambda: prospect(c, c.side, card) > prospect(c)):
        await replace_and_discard(c, c.side, card)
    else:
        await hands.discard(c, c.seat, [card])
