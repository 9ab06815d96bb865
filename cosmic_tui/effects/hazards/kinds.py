"""What hazards have in common."""

from collections.abc import Callable

from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.actions.hands import discard_unowned
from cosmic_tui.engine.book.abilities import Query, Tier
from cosmic_tui.engine.timing.authoring import Act, Effects
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.windows import HazardArrives


class Rivals(Query):
    """The hazards in play of which there can be only one at a time."""

    cards: list[int]


class Hazard(Effects):
    def __init__(self, card_id: str, *, has_rivals: bool = False) -> None:
        super().__init__(card_id)
        if has_rivals:
            self.adjusts(Rivals, "in-play")(lambda c, rivals: rivals.cards.append(c.card))
            self.on_arrival(Tier.FIRST)(_discard_rivals)

    def on_arrival(
        self, tier: Tier = Tier.NORMAL
    ) -> Callable[[Act[HazardArrives]], Act[HazardArrives]]:
        return self.in_play(HazardArrives, when=lambda c, m: m.card == c.card, tier=tier)


async def _discard_rivals(c: Context, _: HazardArrives) -> None:
    world = c.world
    for card in query(world, Rivals([])).cards:
        if card != c.card:
            discard_unowned(c, card)
            c.say("log.hazard-leaves", card=world.state.faces[card])
    # One of them may have had a say in who keeps their power.
    world.colonies_changed = True
    await settle_colonies(c)
