from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.model.state import Face
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import CountsAs

guardian = Hazard("the-cosmic-guardian", has_rivals=True)


@guardian.adjusts(CountsAs, "in-play")
def forbid_large_attacks(c: Context, card: CountsAs) -> None:
    if card.face.is_attack and card.face.value > c.number("above"):
        card.face = Face("negotiate")
