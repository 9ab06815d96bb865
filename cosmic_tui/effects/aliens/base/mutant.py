from cosmic_tui.effects.shared.cards import others_with_cards
from cosmic_tui.effects.shared.conditions import won_or_dealt
from cosmic_tui.effects.shared.players import enemies_with_cards
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Drew
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import BeforeInvitations, Resolved

mutant = Alien("mutant")
refilled = mutant.flag("refilled")
DECK = "deck"


def missing(c: Context) -> int:
    return c.number("hand") - len(c.hand)


def is_short(c: Context) -> bool:
    return missing(c) > 0 and not c.marks(refilled)


async def choose_source(c: Context, with_deck: bool) -> Option | None:
    players = c.world.state.players
    holders = others_with_cards(c)
    options = [Option(DECK, c.message("deck"))] * with_deck
    options += [ask.player_option(seat, players[seat].colour) for seat in holders]
    if not options:
        return None

    def usual() -> str:
        # A defense that is stripped bare would only get a fresh hand.
        robs_opponent = len(hands.hand(c, c.opponent)) > (0 if c.is_defense else 2)
        return players[c.opponent].colour if robs_opponent else options[0].id

    return await ask.option(c, c.seat, c.message("source", n=missing(c)), options, usual)


@mutant.power(BeforeInvitations, when=lambda c, _: is_short(c), worth=1.0)
async def regenerate(c: Context, _: BeforeInvitations) -> None:
    c.leave(refilled)
    with_deck = True
    async with at_once(c, Drew):
        while missing(c) > 0 and (source := await choose_source(c, with_deck)):
            if source.seat is not None:
                await hands.take(c, c.seat, source.seat, 1)
            elif not await decks.draw(c, c.seat, 1):
                with_deck = bool(c.world.pile(piles.deck()) or c.world.pile(piles.discards()))


def shedding_worth(c: Context, _: BeforeInvitations) -> float:
    poor = sum(hints.worst(c)(card) > 0 for card in c.hand)
    return 1.5 if poor and missing(c) + min(poor, c.number("super_discards")) > 0 else -1.0


@mutant.super(BeforeInvitations, when=lambda c, _: not c.marks(refilled), worth=shedding_worth)
async def shed(c: Context, _: BeforeInvitations) -> None:
    most = c.number("super_discards")
    cards = await ask.cards(c, c.seat, c.message("shed", n=most), c.hand, 0, most, hints.worst(c))
    await hands.discard(c, c.seat, cards)


@mutant.wild(Resolved, when=lambda c, _: won_or_dealt(c) and enemies_with_cards(c), worth=1.0)
async def plunder(c: Context, _: Resolved) -> None:
    for seat in enemies_with_cards(c):
        await hands.take(c, c.seat, seat, c.number("wild_cards_per_player"))
