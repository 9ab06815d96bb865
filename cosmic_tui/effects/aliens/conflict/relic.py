from functools import partial

from cosmic_tui.effects.shared.cards import others_with_cards
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING, leads_to_a_colony
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import Phase, Place
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import check_win
from cosmic_tui.engine.timing.moments import NewHandDrawn, Retrieving
from cosmic_tui.engine.timing.queries import NewHandGifts
from cosmic_tui.engine.timing.windows import TurnStarts

relic = Alien("relic")


@relic.power(
    NewHandDrawn, tier=Tier.LATE, when=lambda c, m: m.seat != c.seat, harm=leads_to_a_colony
)
async def awaken(c: Context, drawn: NewHandDrawn) -> None:
    await ships.found_colony(c, c.seat, c.world.system(drawn.seat))
    if c.world.state.phase is not Phase.RESOLUTION:
        await check_win(c)


@relic.power(
    NewHandDrawn, tier=Tier.LATE, when=lambda c, m: m.seat == c.seat and c.world.in_warp(c.seat)
)
async def recall(c: Context, _: NewHandDrawn) -> None:
    await ships.retrieve(c, c.seat, c.world.in_warp(c.seat))


@relic.adjusts(NewHandGifts, "power")
def foreseen(c: Context, gifts: NewHandGifts) -> None:
    if gifts.seat != c.seat and ships.open_planets(c, c.seat, c.world.system(gifts.seat)):
        gifts.to.append(c.seat)


def lost_homes(c: Context) -> list[Place]:
    return ships.open_planets(c, c.seat, c.world.system(c.seat))


def can_come_home(c: Context, retrieving: Retrieving) -> bool:
    """In Regroup a ship is bound for the gate only for want of a colony."""
    undirected = retrieving.to is None or c.world.state.phase is Phase.REGROUP
    return retrieving.seat == c.seat and undirected and bool(lost_homes(c))


@relic.wild(Retrieving, when=can_come_home, worth=1.5)
async def come_home(c: Context, retrieving: Retrieving) -> None:
    if planets := lost_homes(c):
        retrieving.to = None
        prompt, appeal = c.message("which-home"), partial(hints.colony_worth, c, c.seat)
        retrieving.places.append(await ask.planet(c, c.seat, prompt, planets, appeal))


@relic.super(
    TurnStarts,
    aims=lambda c, _: others_with_cards(c),
    worth=lambda c, _: 0.1 + hints.threat(c, c.target) / 5,
    harm=TRIFLING,
)
async def wear_down(c: Context, _: TurnStarts) -> None:
    prompt = c.message("ask.discard", n=1)
    card = await hands.choose_to_play(c, c.target, prompt, lambda _: True, hints.worst(c))
    await hands.discard(c, c.target, [] if card is None else [card])
