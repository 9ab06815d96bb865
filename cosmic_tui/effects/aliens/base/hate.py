from functools import partial

from cosmic_tui.catalog.catalog import flare_id
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, plays, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import super_at_hand
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Face
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import announce, play_super, reach
from cosmic_tui.engine.timing.moments import Struck
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import BeforeCards, TurnStarts

hate = Alien("hate")

SUFFER = "suffer"
WORTH_THE_SHIPS = 20


def spite(c: Context, card: int) -> float:
    """The fewer cards match it the better. It costs nothing where the super flare keeps it."""
    world, face = c.world, c.world.state.faces[card]
    wanted = combat.counts_as(c, card)
    rivals = world.rules.of_kind(world.entry(card).kind)
    answers = sum(
        each.copies for each in rivals if matches(combat.printed_face(c, each.id), wanted)
    )
    is_kept = super_at_hand(c) and face != flare_id(hate.id)
    return -answers / 3 - (0 if is_kept else hints.card_worth(c, card))


# The use is announced once the card is known, since a zap may wait until then.
@hate.clause(TurnStarts, role="offense", when=lambda c, _: c.hand)
async def rage(c: Context, _: TurnStarts) -> None:
    card = await ask.card(c, c.seat, c.message("which"), c.hand, partial(spite, c))
    face = c.world.state.faces[card]
    hands.show(c, c.seat, [card])
    await announce(c)
    keeps = await play_super(c, card)
    if not keeps:
        await hands.discard(c, c.seat, hands.still_in(c, [card], piles.hand(c.seat)))
    async with at_once(c, Struck):
        for seat in c.others:
            await demand(c, seat, face)
    await decks.ensure_encounter_card(c, c.seat)


def matches(held: Face, wanted: Face) -> bool:
    return held.kind == wanted.kind and (not held.is_attack or held.value >= wanted.value)


async def answer(c: Context, seat: Seat, face: str) -> int | None:
    """Asked even of a player who cannot match, so that nobody learns whether they could."""
    wanted = combat.printed_face(c, face)
    fitting = hands.can_play(c, seat, lambda card: matches(combat.counts_as(c, card), wanted))
    offered = hands.playable_options(c, fitting)
    options = [*(option for option, _ in offered.values()), Option(SUFFER, c.message(SUFFER))]

    def cheapest() -> str:
        costs = {each: hints.card_worth(c, card) for each, (_, card) in offered.items()}
        costs[SUFFER] = WORTH_THE_SHIPS
        return min(costs, key=costs.__getitem__)

    prompt = c.message("match", card=face, n=c.number("ships"))
    pick = await ask.option(c, seat, prompt, options, cheapest, secret=True)
    return None if pick.id == SUFFER else offered[pick.id][1]


async def demand(c: Context, seat: Seat, face: str) -> None:
    while (card := await answer(c, seat, face)) is not None:
        if await reach(c, seat, card):
            await hands.discard(c, seat, [card])
            return
    await ships.lose_chosen(c, seat, c.number("ships"), chooser=c.seat)


hate.super_on_request(when=lambda c, m: m.about != c.card, worth=0.7)


@hate.wild(BeforeCards, when=lambda c, _: hands.hand(c, c.opponent), worth=1.0)
async def knock_out(c: Context, _: BeforeCards) -> None:
    victim = c.opponent
    await hands.discard(c, victim, await hands.at_random(c, victim, victim, c.number("wild_cards")))
    # One who needs no card ignores the lack of them.
    if not (combat.has_encounter_card(c, victim) or combat.has_enough_cards(c, victim)):
        c.world.log("log.no-card", who=victim)
        plays.end_encounter(c, c.side)
