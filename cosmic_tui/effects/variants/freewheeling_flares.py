from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import FlareLimit

freewheeling_flares = Effects("freewheeling-flares")


@freewheeling_flares.adjusts(FlareLimit, "rule")
def always_one_more(c: Context, limit: FlareLimit) -> None:
    limit.most = len(c.encounter.flares) + 1
