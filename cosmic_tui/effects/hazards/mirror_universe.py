from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine import piles
from cosmic_tui.engine.actions.decks import recycle
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.gate import offer
from cosmic_tui.engine.moments import Reshuffled
from cosmic_tui.engine.phase_windows import HazardArrives
from cosmic_tui.engine.state import EVERYONE

mirror_universe = Hazard("mirror-universe")


@mirror_universe.on_arrival()
async def flip(c: Context, _: HazardArrives) -> None:
    world = c.world
    deck = world.pile(piles.deck())
    recycle(world, piles.COSMIC)
    for card in reversed(deck):
        world.put(card, piles.discards(), EVERYONE)
    await offer(c, Reshuffled())
