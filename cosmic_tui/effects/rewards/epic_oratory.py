from cosmic_tui.effects.rewards.negotiating import dealing_with
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import DealColonies

epic_oratory = Effects("epic-oratory")


@epic_oratory.adjusts(DealColonies, "rule")
def think_big(c: Context, limit: DealColonies) -> None:
    if dealing_with(c, epic_oratory.id):
        limit.most = c.number("colonies")
