from functools import partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared.flares import hand_without
from cosmic_tui.effects.shared.fleets import open_abroad, retrievable, saving_worth
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, payouts, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING, leads_to_a_colony
from cosmic_tui.engine.combat import counts_as
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.windows import BeforeCards, TurnStarts

love = Alien("love")


def offering_worth(c: Context, card: int) -> float:
    """A rare kind is unlikely to be matched, and a ship in the warp then founds a colony."""
    rare = c.world.in_warp(c.seat) > 0 and not combat.is_encounter_card(c, card)
    needed = hands.can_play(c, c.seat, partial(combat.is_encounter_card, c)) == [card]
    return 8 * rare - 50 * needed - hints.card_worth(c, card)


def reply_worth(c: Context, seat: Seat, kind: str, card: int) -> float:
    if counts_as(c, card).kind != kind:
        return -1.0
    stakes = 2 * c.world.in_warp(seat) + 8 * (c.world.in_warp(c.seat) > 0)
    return stakes + 5 - hints.card_worth(c, card)


async def reply(c: Context, seat: Seat, kind: str, shown: str) -> list[int]:
    """The card with which they matched, if they did."""
    prompt, worth = c.message("reply", card=shown), partial(reply_worth, c, seat, kind)
    cards = await ask.cards(c, seat, prompt, hands.hand(c, seat), 0, 1, worth)
    await hands.discard(c, seat, cards)
    matching = hands.of_kind(c, cards, kind)
    if (
        matching
        and retrievable(c, seat)
        and await ask.yes_no(
            c, seat, c.message("release"), lambda: saving_worth(c.as_seat(seat), 1) > 0
        )
    ):
        await ships.retrieve(c, seat, c.world.in_warp(seat))
    return matching


async def move_in(c: Context, cold: list[Seat]) -> None:
    world = c.world
    among = [at for at in open_abroad(c) if world.system_of(at) in cold]
    if among and world.in_warp(c.seat) and await ask.yes_no(c, c.seat, c.message("move-in")):
        worth = partial(hints.colony_worth, c, c.seat)
        planet = await ask.planet(c, c.seat, message("ask.colony-where"), among, worth)
        await ships.retrieve(c, c.seat, world.in_warp(c.seat), to=planet)


@love.power(
    TurnStarts,
    when=lambda c, _: c.hand,
    harm=lambda c, use: leads_to_a_colony(c, use) if c.world.in_warp(use.seat) else TRIFLING,
)
async def spread_joy(c: Context, _: TurnStarts) -> None:
    keeps = await play_super(c)
    if not (held := hand_without(c, keeps)):
        return
    card = await ask.card(c, c.seat, c.message("offer"), held, partial(offering_worth, c))
    kind, shown = counts_as(c, card).kind, c.world.state.faces[card]
    if keeps:
        hands.show(c, c.seat, [card])
    else:
        await hands.discard(c, c.seat, [card])
    replies = {seat: await reply(c, seat, kind, shown) for seat in c.others}
    if cold := [seat for seat, cards in replies.items() if not cards]:
        await move_in(c, cold)
        return
    for each in (card, *(cards[0] for cards in replies.values())):
        if piles.is_discards(c.world.where[each]):
            hands.pick_up(c, c.seat, each)


love.super_on_request(when=lambda c, _: len(c.hand) > 1, worth=1.0)


@love.wild(BeforeCards, worth=1.0)
async def ask_a_favour(c: Context, _: BeforeCards) -> None:
    asked = c.opponent
    if not (
        hands.hand(c, asked)
        and await ask.yes_no(c, asked, c.message("oblige", who=c.seat), lambda: False)
    ):
        await payouts.reward(c, c.seat, c.number("wild_rewards"))
        return
    [card] = await hands.at_random(c, asked, asked, 1)
    await hands.discard(c, asked, [card])
    prompt = c.message("take", card=c.world.state.faces[card])
    if piles.is_discards(c.world.where[card]) and await ask.yes_no(
        c, c.seat, prompt, lambda: hints.worst(c)(card) < 0
    ):
        hands.pick_up(c, c.seat, card)
