from cosmic_tui.effects.stations.fixtures import Station
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice.prospects import boost_worth
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import Revealed

big_space_laser = Station("big-space-laser")


@big_space_laser.use(
    Revealed,
    once=True,
    when=lambda c, _: combat.own_face(c).is_attack and not c.encounter.allies[c.side],
    worth=lambda c, _: boost_worth(c, c.number("bonus")),
)
async def fire(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, c.side, c.number("bonus"))
