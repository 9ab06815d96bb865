from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import Comparison

odd_way = Hazard("odd-way-to-win-a-war")


@odd_way.adjusts(Comparison, "in-play")
def odd_beats_even(_: Context, comparison: Comparison) -> None:
    odd = [side for side, face in comparison.faces.items() if face.value % 2]
    if comparison.totals and len(odd) == 1:
        comparison.outcome = odd[0]
