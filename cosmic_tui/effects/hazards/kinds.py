"""What hazards have in common."""

from collections.abc import Callable

from cosmic_tui.engine.actions.hands import discard_unowned
from cosmic_tui.engine.actions.ships import settle_powers
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.authoring import Act, Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import HazardArrives

RIVALS = ("the-cosmic-guardian", "the-entropy-beast", "the-witness")


class Hazard(Effects):
    def __init__(self, card_id: str) -> None:
        super().__init__(card_id)
        if card_id in RIVALS:
            self.on_arrival(Tier.FIRST)(_discard_rivals)

    def on_arrival(
        self, tier: Tier = Tier.NORMAL
    ) -> Callable[[Act[HazardArrives]], Act[HazardArrives]]:
        return self.in_play(HazardArrives, when=lambda c, m: m.card == c.card, tier=tier)


async def _discard_rivals(c: Context, _: HazardArrives) -> None:
    world = c.world
    for card in world.pile(piles.HAZARDS):
        if card != c.card and world.state.faces[card] in RIVALS:
            discard_unowned(c, card)
            c.say("log.hazard-leaves", card=world.state.faces[card])
    # The Witness may have come or gone.
    world.colonies_changed = True
    await settle_powers(c)
