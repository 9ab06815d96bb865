"""Showing, passing and discarding the cards that players hold."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine import ask
from cosmic_tui.engine.advice import defaults, hints
from cosmic_tui.engine.combat import counts_as
from cosmic_tui.engine.model import chance, piles
from cosmic_tui.engine.model.state import EVERYONE, eyes
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import offer, reach
from cosmic_tui.engine.timing.moments import Discarded, DiscardingAtRandom, Taking, Took
from cosmic_tui.engine.timing.offers import playable, sheet_holding
from cosmic_tui.engine.timing.pauses import Picks, Question, decide
from cosmic_tui.engine.timing.simultaneous import afterwards


def hand(c: Context, seat: Seat) -> list[int]:
    return c.world.pile(piles.hand(seat))


def of_kind(c: Context, cards: Sequence[int], *kinds: str) -> list[int]:
    return [card for card in cards if counts_as(c, card).kind in kinds]


def still_in(c: Context, cards: Sequence[int], pile: piles.Pile) -> list[int]:
    return [card for card in cards if c.world.where[card] == pile]


def nameable(c: Context, kinds: Collection[str]) -> list[str]:
    """The ids of those kinds that might be in a hand, for all that anyone knows."""
    return sorted({face for face in c.world.state.faces if c.world.rules.cards[face].kind in kinds})


def answers_to(c: Context, card: int, name: str) -> bool:
    """It is the card of that id. Whatever counts as a negotiate answers to that name too."""
    return name in (c.world.state.faces[card], counts_as(c, card).kind)


def show(c: Context, owner: Seat, cards: Sequence[int], to: Seat | None = None) -> None:
    """To one player, or to everyone."""
    world = c.world
    world.learn(cards, EVERYONE if to is None else eyes(to))
    shown = sorted(world.ids(cards))
    if to is None:
        world.log("log.shows", who=owner, cards=shown)
    else:
        world.log("log.shows-to", who=owner, n=len(cards), target=to)
        world.tell((to,), "log.shows", who=owner, cards=shown)


async def discard(c: Context, seat: Seat, cards: Sequence[int]) -> None:
    if not cards:
        return
    world = c.world
    cards = list(cards)
    for card in cards:
        discard_unowned(c, card)
    world.log("log.discards", who=seat, cards=world.ids(cards))
    await afterwards(c, Discarded(seat, cards, played=False))


def discard_unowned(c: Context, card: int) -> None:
    """With no player behind it, and so no response."""
    c.world.put(card, piles.discards(c.world.state.backs[card]), EVERYONE)


def pick_up(c: Context, seat: Seat, card: int) -> None:
    """Into the hand from the table, a discard pile or the player's own piles."""
    world = c.world
    public = world.state.known[card] == EVERYONE
    world.put(card, piles.hand(seat), EVERYONE if public else eyes(seat))
    if public:
        world.log("log.receives", who=seat, card=world.state.faces[card])


def give(c: Context, giver: Seat, taker: Seat, cards: Sequence[int]) -> None:
    """From hand to hand. Only those two see which."""
    if not cards:
        return
    world = c.world
    for card in cards:
        world.put(card, piles.hand(taker), eyes(giver, taker))
    world.state.exposures += 1
    c.report("log.passes", who=giver, target=taker, n=len(cards))
    world.tell((giver, taker), "log.passed-cards", cards=sorted(world.ids(cards)))


async def at_random(c: Context, seat: Seat, victim: Seat, count: int) -> list[int]:
    """`seat` picks cards of another's hand by their backs alone. They are not moved.

    Cards that a player picks from their own hand are for discarding.
    """
    state = c.world.state
    if seat == victim and count > 0 and hand(c, seat):
        await offer(c, blind := DiscardingAtRandom(seat, count))
        if blind.chosen:
            prompt = message("ask.discard", n=min(count, len(hand(c, seat))))
            return await ask.cards(c, seat, prompt, hand(c, seat), count, count, hints.worst(c))
    cards = hand(c, victim)
    count = min(count, len(cards))
    if seat == victim:
        return chance.sample(state, cards, count)
    return await by_backs(c, seat, cards, count, message("ask.by-backs", n=count, who=victim))


async def by_backs(
    c: Context, seat: Seat, cards: Sequence[int], count: int, prompt: Message
) -> list[int]:
    """The player says how many with each back, and chance does the rest."""
    state = c.world.state
    backs = Counter(state.backs[card] for card in cards)
    shares = dict.fromkeys(backs, count)
    if len(backs) > 1:
        options = [
            Option(back, Message(f"option.back-{back}"), limit=backs[back])
            for back in sorted(backs)
        ]
        usual = partial(defaults.last_first, options, count)
        shares = await ask.spread(c, seat, prompt, options, count, count, usual)
    return [
        card
        for back, share in shares.items()
        for card in chance.sample(
            state, [each for each in cards if state.backs[each] == back], share
        )
    ]


async def take(
    c: Context, seat: Seat, victim: Seat, count: int, picker: Seat | None = None
) -> list[int]:
    """From another's hand: at random, or as `picker` chooses, who then sees the hand."""
    if count <= 0 or not hand(c, victim):
        return []
    taking = Taking(seat, victim, count)
    await offer(c, taking)
    if picker is None:
        cards = await at_random(c, seat, victim, taking.count)
    else:
        if picker != victim:
            show(c, victim, hand(c, victim), picker)
        count = min(taking.count, len(hand(c, victim)))
        prompt = message("ask.hand-over", n=count, who=victim, target=seat)
        prefer = hints.worst(c) if picker == victim else hints.best(c)
        cards = await ask.cards(c, picker, prompt, hand(c, victim), count, count, prefer)
    await seize(c, seat, victim, cards)
    return cards


async def seize(c: Context, seat: Seat, victim: Seat, cards: Sequence[int]) -> None:
    """Take these very cards. Unlike `give`, it counts as taking."""
    if cards:
        give(c, victim, seat, cards)
        await afterwards(c, Took(seat, victim, list(cards)))


async def swap_hands(c: Context, first: Seat, second: Seat) -> None:
    """`first` is the one who takes."""
    world = c.world
    hands = {second: hand(c, first), first: hand(c, second)}
    for seat, cards in hands.items():
        for card in cards:
            world.put(card, piles.hand(seat), None)
        world.learn(cards, eyes(seat))
    world.log("log.swaps-hands", who=first, target=second)
    await afterwards(c, Took(first, second, hands[first]))


def redeal(c: Context, seats: Sequence[Seat]) -> None:
    """Shuffle those hands together, and give each as many cards as it had."""
    world = c.world
    sizes = [len(hand(c, seat)) for seat in seats]
    pool = [card for seat in seats for card in hand(c, seat)]
    chance.shuffle(world.state, pool)
    for seat, size in zip(seats, sizes, strict=True):
        deal_shuffled(c, seat, [pool.pop() for _ in range(size)])


def deal_shuffled(c: Context, seat: Seat, cards: Sequence[int]) -> None:
    """Into a hand, out of a mix in which everyone has lost track of them."""
    for card in cards:
        c.world.put(card, piles.hand(seat), None)
        c.world.state.known[card] = eyes(seat)


def playable_options(c: Context, cards: Sequence[int]) -> dict[str, tuple[Option, int]]:
    """By option id: `CARD` from the hand, `CARD@SHEET` from a sheet."""
    world = c.world
    offered: dict[str, tuple[Option, int]] = {}
    for card in cards:
        face, pile = world.state.faces[card], world.where[card]
        sheet = None if pile in piles.HAND_OWNER else sheet_holding(world, pile)
        option = ask.card_option(face)
        if sheet is not None:
            label = message("option.use", how=f"{sheet.alien}.play-from", card=face)
            option = Option(f"{face}@{sheet.alien}", label, card=face)
        offered[option.id] = (option, card)
    return dict(sorted(offered.items()))


def card_question(
    c: Context,
    seat: Seat,
    prompt: Message,
    offered: dict[str, tuple[Option, int]],
    prefer: Callable[[int], float],
) -> Question:
    """For one of `playable_options`."""

    def usual() -> Picks:
        return [max(offered, key=lambda each: prefer(offered[each][1]))]

    options = [option for option, _ in offered.values()]
    return ask.question(c, seat, prompt, options, usual, secret=True)


def can_play(c: Context, seat: Seat, fits: Callable[[int], bool]) -> list[int]:
    """Of the hand, and of any sheet that the player can play from."""
    return [card for card in playable(c.world, seat) if fits(card)]


async def choose_to_play(
    c: Context,
    seat: Seat,
    prompt: Message,
    fits: Callable[[int], bool],
    prefer: Callable[[int], float],
) -> int | None:
    """For a card that an effect lets a player play. None where they have none that fits."""
    while offered := playable_options(c, can_play(c, seat, fits)):
        [pick] = await decide(card_question(c, seat, prompt, offered, prefer))
        if await reach(c, seat, offered[pick][1]):
            return offered[pick][1]
    return None
