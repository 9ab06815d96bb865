from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.actions.decks import recycle
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.moments import Reshuffled, Reshuffling
from cosmic_tui.engine.timing.windows import HazardArrives

mirror_universe = Hazard("mirror-universe")


@mirror_universe.on_arrival()
async def flip(c: Context, _: HazardArrives) -> None:
    world = c.world
    await offer(c, Reshuffling())
    deck = world.pile(piles.deck())
    recycle(world, piles.COSMIC)
    for card in reversed(deck):
        world.put(card, piles.discards(), EVERYONE)
    await offer(c, Reshuffled())
