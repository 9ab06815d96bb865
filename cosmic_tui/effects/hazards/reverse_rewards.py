from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.abilities import Tier
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.phase_windows import Resolving
from cosmic_tui.engine.terms import OFFENSE

reverse_rewards = Hazard("reverse-rewards")


@reverse_rewards.in_play(Resolving, tier=Tier.EARLY)
async def swap_spoils(c: Context, resolving: Resolving) -> None:
    for party in resolving.parties:
        if party.side == c.encounter.outcome and not party.leads:
            party.rewarded = party.side == OFFENSE
            party.fate = "return" if party.rewarded else "land"
