from cosmic_tui.engine import ask
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import BeforeDestiny, DestinyDrawn

dictator = Alien("dictator")

DECK = piles.deck(piles.DESTINY)


def appeal(c: Context, card: int) -> float:
    """Send others against the leader, never against oneself, and keep the wilds for one's turn."""
    entry = c.world.entry(card)
    colours = [player.colour for player in c.world.state.players]
    if entry.colour not in colours:
        return 10.0 if c.is_offense and entry.names == "wild" else -1.0
    seat = colours.index(entry.colour)
    return -2.0 if seat in (c.seat, c.offense) else hints.threat(c, seat)


@dictator.super(BeforeDestiny, worth=0.5)
@dictator.power(BeforeDestiny)
async def dictate(c: Context, _: BeforeDestiny) -> None:
    world = c.world
    world.learn(world.pile(DECK), eyes(c.seat))
    prompt = c.message("which", who=c.offense)
    card = await ask.card(c, c.seat, prompt, world.pile(DECK), lambda each: appeal(c, each))
    world.shuffle(DECK)
    world.put(card, DECK, None)


@dictator.wild(
    DestinyDrawn,
    when=lambda _, m: not m.redraw,
    worth=lambda c, m: 1.0 if m.named == c.seat else -1.0,
)
async def reject(_: Context, drawn: DestinyDrawn) -> None:
    drawn.redraw = True
