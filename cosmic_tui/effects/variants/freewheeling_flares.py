from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import FlareLimit

freewheeling_flares = Effects("freewheeling-flares")


@freewheeling_flares.adjusts(FlareLimit, "rule")
def as_many_as_there_are(c: Context, limit: FlareLimit) -> None:
    limit.most = len(c.world.state.faces)
