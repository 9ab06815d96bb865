"""Finding cards, and spending them on an effect: from the hand, or from a sheet to play from."""

from collections import Counter
from collections.abc import Callable, Sequence

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.ask import Usual
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Played, eyes
from cosmic_tui.engine.public.decisions import DecisionKind, Option
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import reach
from cosmic_tui.engine.timing.moments import Spending
from cosmic_tui.engine.timing.offers import playable, sheet_holding
from cosmic_tui.engine.timing.pauses import Picks, decide

_WORTH_WAITING_FOR = 14  # on the scale of attack values


def spendable(c: Context, kind: str) -> list[int]:
    return hands.of_kind(c, playable(c.world, c.seat), kind)


async def discard_one(c: Context, kind: str) -> bool:
    """False where the player has no such card within reach."""
    card = await hands.choose_to_play(
        c,
        c.seat,
        message("ask.discard", n=1),
        lambda each: bool(hands.of_kind(c, [each], kind)),
        hints.worst(c),
    )
    if card is not None:
        await hands.discard(c, c.seat, [card])
    return card is not None


async def discard_chosen(c: Context, seat: Seat, count: int) -> None:
    """That player picks them from their hand."""
    held = hands.hand(c, seat)
    prompt = message("ask.discard", n=min(count, len(held)))
    cards = await ask.cards(c, seat, prompt, held, count, count, hints.worst(c))
    await hands.discard(c, seat, cards)


async def choose_some(
    c: Context,
    prompt: Message,
    among: Sequence[int],
    least: int,
    most: int,
    usual: Usual[Sequence[int]],
) -> list[int]:
    """A card on a sheet is left out if the use of that power is zapped."""
    if not among:
        return []
    ids = {card: next(iter(hands.playable_options(c, [card]))) for card in among}
    copies = Counter(ids.values())
    options = [
        Option(option.id, option.label, card=option.card, limit=copies[option.id])
        for option, _ in hands.playable_options(c, among).values()
    ]

    def start() -> Picks:
        return [ids[card] for card in usual()]

    kind: DecisionKind = "one" if least == most == 1 else "several"
    picks = await decide(
        ask.question(
            c, c.seat, prompt, options, start, kind=kind, least=least, most=most, secret=True
        )
    )
    picked = [
        card
        for pick, count in Counter(picks).items()
        for card in [each for each in among if ids[each] == pick][:count]
    ]
    return [card for card in picked if await reach(c, c.seat, card)]


def expendable(c: Context, must_fight: bool) -> Callable[[int], float]:
    """As `hints.worst`, but one who `must_fight` holds on to their last encounter card."""
    arms = [card for card in c.hand if combat.is_encounter_card(c, card)]
    return lambda card: -100.0 if must_fight and arms == [card] else hints.worst(c)(card)


async def may_draw(c: Context, seat: Seat, count: int) -> None:
    """All of that many cards, or none."""
    if await ask.yes_no(c, seat, message("ask.may-draw", n=count)):
        await decks.draw(c, seat, count)


async def draw_if(c: Context, fits: Callable[[int], bool]) -> bool:
    """Draw a card, and discard it unless it fits."""
    drawn = await decks.draw(c, c.seat, 1)
    await hands.discard(c, c.seat, [card for card in drawn if not fits(card)])
    return any(map(fits, drawn))


async def search(
    c: Context,
    deck: piles.Pile,
    count: int,
    best: Callable[[int], float],
    among: Sequence[int] | None = None,
) -> list[int]:
    """Pick from a deck, which is then shuffled. The caller moves the cards out of it."""
    cards = c.world.pile(deck)
    c.world.learn(cards, eyes(c.seat))
    prompt = message("ask.search", n=count)
    picked = await ask.cards(
        c, c.seat, prompt, cards if among is None else among, count, count, best
    )
    c.world.shuffle(deck)
    c.world.log("log.searches", who=c.seat, n=len(picked))
    return picked


def spent_encounter_cards(c: Context) -> list[Played]:
    """Those that counted in this encounter, extra ones too, and now lie on a discard pile."""
    return [
        played
        for played in c.encounter.played
        if piles.is_discards(c.world.where[played.card])
        and combat.is_encounter_card(c, played.card)
    ]


def still_discarded(c: Context, cards: Sequence[int]) -> list[int]:
    return [card for card in cards if piles.is_discards(c.world.where[card])]


async def take_a_discard(c: Context) -> None:
    """Any card of the cosmic discard pile. Needs the card's message `which`."""
    among, prompt = c.world.pile(piles.discards()), c.message("which")
    for card in await ask.cards(c, c.seat, prompt, among, 1, 1, hints.best(c), secret=False):
        hands.pick_up(c, c.seat, card)


def best_discard_worth(c: Context) -> float:
    """A hint for `take_a_discard`, where that can be done only once."""
    among = c.world.pile(piles.discards())
    return (max(hints.card_worth(c, card) for card in among) - _WORTH_WAITING_FOR) / 6


def top_discard(c: Context) -> list[int]:
    return c.world.pile(piles.discards())[-1:]


def others_with_cards(c: Context) -> list[Seat]:
    return [seat for seat in c.others if hands.hand(c, seat)]


def keep_played(c: Context, spending: Spending) -> None:
    """An encounter card goes back to the hand, or to the player's sheet that it came from."""
    origin = present(spending.played).origin
    sheet = sheet_holding(c.world, origin)
    spending.goes_to = origin if sheet and sheet.holder == c.seat else piles.hand(c.seat)
    c.say("keeps", who=c.seat, card=c.world.state.faces[spending.card])
