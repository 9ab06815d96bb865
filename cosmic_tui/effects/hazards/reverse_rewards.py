from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.queries import Colonising
from cosmic_tui.engine.terms import DEFENSE

reverse_rewards = Hazard("reverse-rewards")


@reverse_rewards.adjusts(Colonising, "in-play")
def swap_spoils(_: Context, colonising: Colonising) -> None:
    colonising.side = DEFENSE
