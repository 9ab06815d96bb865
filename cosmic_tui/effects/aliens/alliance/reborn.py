from cosmic_tui.effects.shared.conditions import is_due_some, is_mine
from cosmic_tui.effects.shared.fleets import retrievable
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Moment
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Lost, Retrieved
from cosmic_tui.engine.timing.windows import EncounterStarts

reborn = Alien("reborn")


@reborn.power(
    Lost, label="draw", when=lambda c, m: is_mine(c, m) and m.to_warp, worth=1.0, harm=TRIFLING
)
async def draw_for_the_lost(c: Context, lost: Lost) -> None:
    most = lost.to_warp
    count = await ask.number(c, c.seat, c.message("how-many"), min(1, most), most, lambda: most)
    await decks.draw(c, c.seat, count)


async def shed(c: Context, most: int) -> int:
    prompt = c.message("which", n=min(most, len(c.hand)))
    cards = await ask.cards(c, c.seat, prompt, c.hand, 1, most, hints.worst(c))
    await hands.discard(c, c.seat, cards)
    return len(cards)


def shedding_worth(c: Context, _: Moment) -> float:
    """An offense that ran out of encounter cards would lose its turn."""
    arms = sum(combat.is_encounter_card(c, card) for card in c.hand)
    chaff = sum(hints.worst(c)(card) > 0 for card in c.hand)
    return 0.6 if chaff and not (c.is_offense and arms <= chaff) else -0.3


@reborn.power(
    Retrieved,
    label="discard",
    when=lambda c, m: is_due_some(c, m) and c.hand,
    worth=shedding_worth,
    harm=TRIFLING,
)
async def discard_for_the_found(c: Context, retrieved: Retrieved) -> None:
    await shed(c, retrieved.count)


@reborn.wild(
    Retrieved,
    when=lambda c, m: c.world.state.phase is Phase.REGROUP and m.seat == c.offense,
    worth=0.8,
    harm=TRIFLING,
)
async def share_in_it(c: Context, _: Retrieved) -> None:
    await decks.draw(c, c.seat, c.number("wild_cards"))


@reborn.super(
    EncounterStarts,
    when=lambda c, _: retrievable(c, c.seat) and len(c.hand) > 1,
    worth=shedding_worth,
)
async def trade_cards_for_ships(c: Context, _: EncounterStarts) -> None:
    await ships.retrieve(c, c.seat, await shed(c, retrievable(c, c.seat)))
