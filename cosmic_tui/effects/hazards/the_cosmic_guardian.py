from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.queries import CountsAs
from cosmic_tui.engine.state import Face

guardian = Hazard("the-cosmic-guardian")


@guardian.adjusts(CountsAs, "in-play")
def forbid_large_attacks(c: Context, card: CountsAs) -> None:
    if card.face.is_attack and card.face.value > c.number("above"):
        card.face = Face("negotiate")
