from functools import partial

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.effects.shared.conditions import is_due_some
from cosmic_tui.effects.shared.fleets import retrievable, saving_worth
from cosmic_tui.effects.shared.sparing import is_doomed
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.public.terms import SIDES, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Losing, Retrieving
from cosmic_tui.engine.timing.windows import BeforeCards, EncounterEnded

converter = Alien("converter")
AFFORDABLE_LOSSES = 4  # ships in the warp
AMPLE_HAND = 8


def dross(c: Context) -> list[int]:
    """The poor cards, but for one to fight with."""
    fit = [card for card in c.hand if combat.is_encounter_card(c, card)]
    best = max(fit, key=hints.best(c), default=None)
    return [card for card in c.hand if card != best and hints.worst(c)(card) > 0]


async def discard_some(c: Context, prompt: Message, most: int) -> int:
    def appeal(card: int) -> float:
        return hints.worst(c)(card) - 100 * (card not in dross(c))

    cards = await ask.cards(c, c.seat, prompt, c.hand, 1, most, appeal)
    await hands.discard(c, c.seat, cards)
    return len(cards)


@converter.power(
    Losing,
    label="save",
    when=lambda c, m: is_doomed(c, m) and m.refuge and c.hand,
    worth=lambda c, _: saving_worth(c, 1.0 if dross(c) else -0.3),
)
async def cards_for_ships(c: Context, loss: Losing) -> None:
    count = await discard_some(c, c.message("pay", n=loss.to_warp), loss.to_warp)
    loss.save(min(count, loss.to_warp))


def can_forgo(c: Context, retrieving: Retrieving) -> bool:
    """Ships on their way into the encounter are being sent, and have to arrive."""
    arrives = retrieving.to not in SIDES and bool(retrieving.to or retrieving.places)
    return is_due_some(c, retrieving) and arrives


def cards_wanted(c: Context, retrieving: Retrieving) -> int:
    if retrieving.to or c.world.in_warp(c.seat) > AFFORDABLE_LOSSES:
        return 0
    return AMPLE_HAND - len(c.hand)


@converter.power(
    Retrieving,
    tier=Tier.LATE,
    label="draw",
    when=can_forgo,
    worth=lambda c, m: 0.6 if cards_wanted(c, m) > 0 else -0.3,
)
async def ships_for_cards(c: Context, retrieving: Retrieving) -> None:
    usual = partial(cards_wanted, c, retrieving)
    most = min(retrieving.count, max(1, c.world.in_warp(c.seat)))
    count = await ask.number(c, c.seat, c.message("forgo"), 1, most, usual)
    retrieving.count = most - count
    await decks.draw(c, c.seat, count)


def is_beaten(c: Context, loss: Losing) -> bool:
    beaten = loss.side is not None and c.encounter.outcome == other(loss.side)
    return is_doomed(c, loss) and beaten


@converter.wild(Losing, when=is_beaten, worth=1.0)
async def spite(c: Context, loss: Losing) -> None:
    for seat in c.members(other(present(loss.side))):
        await hands.discard(c, seat, await hands.at_random(c, seat, seat, 1))


@converter.super(
    Window,
    when=lambda c, _: len(c.hand) > 1,
    worth=lambda c, m: 1.0 if isinstance(m, BeforeCards | EncounterEnded) and dross(c) else -0.2,
)
async def convert(c: Context, _: Window) -> None:
    count = await discard_some(c, c.message("trade-in"), len(c.hand))
    most = min(count, retrievable(c, c.seat))
    back = await ask.number(c, c.seat, c.message("how-many", n=count), 0, most, lambda: most)
    await ships.retrieve(c, c.seat, back)
    await decks.draw(c, c.seat, count - back)
