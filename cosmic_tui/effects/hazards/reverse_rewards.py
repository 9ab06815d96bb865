from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.public.terms import DEFENSE
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import Colonising

reverse_rewards = Hazard("reverse-rewards")


@reverse_rewards.adjusts(Colonising, "in-play")
def swap_spoils(_: Context, colonising: Colonising) -> None:
    colonising.side = DEFENSE
