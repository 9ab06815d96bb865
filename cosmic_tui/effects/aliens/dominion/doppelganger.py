from functools import partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared.cards import draw_if
from cosmic_tui.effects.shared.fleets import tenants
from cosmic_tui.effects.shared.marks import SetAside, bring_back, set_aside
from cosmic_tui.effects.shared.players import third_parties
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import opposes
from cosmic_tui.engine.book.abilities import Moment, Tier, Window
from cosmic_tui.engine.combat import counts_as
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Drew
from cosmic_tui.engine.timing.queries import CardsNeeded
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import (
    AlliancesFormed,
    BeforeCards,
    BeforeInvitations,
    CardsTurned,
    ChoosingCards,
    EncounterEnding,
)

doppelganger = Alien("doppelganger")
borrowed = doppelganger.mark("borrowed", list[int])
possessing = doppelganger.flag("possessing")
shed = doppelganger.mark("shed", SetAside)


def encounter_cards(c: Context, seat: Seat) -> list[int]:
    return [card for card in hands.hand(c, seat) if combat.is_encounter_card(c, card)]


async def surrendered(c: Context, seat: Seat) -> list[int]:
    """Their highest attack, and cards of other types up to the number.

    They are asked for the attack too, or the table would learn whether they had one.
    """
    held = encounter_cards(c, seat)
    highest = sorted(hands.of_kind(c, held, "attack"), key=hints.best(c))[-1:]
    cards: list[int] = []
    while len(cards) < c.number("cards"):
        kinds = [counts_as(c, card).kind for card in cards]
        among = [card for card in held if counts_as(c, card).kind not in kinds]
        if not among:
            break
        among = among if cards else highest or among
        cards.append(await ask.card(c, seat, c.message("lend", who=c.seat), among, hints.worst(c)))
    return cards


def haunt_worth(c: Context, _: BeforeCards) -> float:
    return 1.0 + len(hands.hand(c, c.target)) / 10 + opposes(c, c.target) / 5


@doppelganger.power(BeforeCards, aims=lambda c, _: third_parties(c), worth=haunt_worth)
async def haunt(c: Context, _: BeforeCards) -> None:
    await hands.discard(c, c.seat, encounter_cards(c, c.seat))
    cards = await surrendered(c, c.target)
    hands.give(c, c.target, c.seat, cards)
    c.leave(borrowed, cards, target=c.target)
    if await play_super(c):
        victim = await ask.player(
            c,
            c.seat,
            c.message("whom"),
            third_parties(c),
            lambda seat: len(hands.hand(c, seat)) * (seat != c.partner),
        )
        among = [card for card in hands.hand(c, victim) if not combat.is_encounter_card(c, card)]
        count = c.number("super_cards")
        prompt = message("ask.hand-over", n=min(count, len(among)), who=victim, target=c.seat)
        hands.give(
            c,
            victim,
            c.seat,
            await ask.cards(c, victim, prompt, among, count, count, hints.worst(c)),
        )


doppelganger.super_on_request(worth=1.5)


def is_short(c: Context, _: Moment) -> bool:
    return (
        c.is_main and not c.played(c.side) and len(encounter_cards(c, c.seat)) < c.number("cards")
    )


async def make_up_the_number(c: Context, moment: Moment) -> None:
    fits = partial(combat.is_encounter_card, c)

    def can_find() -> bool:
        return any(map(fits, c.world.pile(piles.deck()) + c.world.pile(piles.discards())))

    async with at_once(c, Drew):
        # Every card gets its turn, unless another effect keeps taking those that fit.
        for _ in c.world.where:
            if not (is_short(c, moment) and can_find()):
                return
            await draw_if(c, fits)


doppelganger.clause(BeforeCards, tier=Tier.LAST, while_zapped=True, when=is_short)(
    make_up_the_number
)
doppelganger.clause(ChoosingCards, tier=Tier.FIRST, while_zapped=True, when=is_short)(
    make_up_the_number
)


async def give_back(c: Context, _: Moment) -> None:
    c.remove_mark(c.mark)
    hands.give(
        c, c.seat, present(c.mark.target), hands.still_in(c, c.read(borrowed), piles.hand(c.seat))
    )


for end in (CardsTurned, EncounterEnding):
    doppelganger.lingering(end, borrowed, tier=Tier.FIRST)(give_back)


@doppelganger.adjusts(CardsNeeded, "power", tier=Tier.LAST)
def need_none(c: Context, needed: CardsNeeded) -> None:
    if needed.seat == c.seat:
        needed.least = 0


def wild_worth(c: Context, window: Window) -> float:
    """A main player robbed of their hand loses whatever they were counting on."""
    return (
        0.8
        if isinstance(window, AlliancesFormed)
        and opposes(c, c.target)
        and c.as_seat(c.target).is_main
        else -0.2
    )


async def possess(c: Context, _: Window) -> None:
    set_aside(c, shed, c.seat, c.hand)
    c.use.goes_to = piles.front(c.seat)
    c.leave(
        shed,
        SetAside(
            c.card, piles.hand(c.seat) if c.use.origin in piles.HAND_OWNER else piles.discards()
        ),
    )
    c.leave(possessing, target=c.target, label=c.proclaim("possesses", who=c.seat, target=c.target))
    await hands.seize(c, c.seat, c.target, hands.hand(c, c.target))
    if c.target == c.offense:
        await decks.new_hand(c, c.target, needed=False)


for window in (BeforeInvitations, AlliancesFormed):
    doppelganger.wild(window, aims=lambda c, _: tenants(c), worth=wild_worth)(possess)


@doppelganger.lingering(EncounterEnding, possessing, tier=Tier.LATE)
async def release(c: Context, _: EncounterEnding) -> None:
    hands.give(c, c.seat, present(c.mark.target), c.hand)


@doppelganger.lingering(EncounterEnding, shed, tier=Tier.LAST)
async def be_oneself(c: Context, _: EncounterEnding) -> None:
    bring_back(c, c.read(shed))
