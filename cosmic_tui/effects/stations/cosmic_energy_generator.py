from cosmic_tui.effects.stations.fixtures import Station, works
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import Victory
from cosmic_tui.engine.timing.windows import Resolved

generator = Station("cosmic-energy-generator")


@generator.use(Resolved, mandatory=True, announced=False, when=lambda c, _: c.won or c.lost)
async def charge(c: Context, _: Resolved) -> None:
    tokens = max(0, c.read(generator.kept) + c.won * c.number("won") - c.lost * c.number("lost"))
    if tokens != c.mark.data:
        c.mark.data, c.mark.label = tokens, c.message("label", n=tokens)
        c.say("holds", who=c.seat, n=tokens)


@generator.adjusts(Victory, generator.kept)
def count_as_a_colony(c: Context, standing: Victory) -> None:
    standing.scores[c.seat] += c.read(generator.kept) >= c.number("colony") and works(c, c.mark)
