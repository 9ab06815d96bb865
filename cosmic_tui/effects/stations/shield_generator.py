from cosmic_tui.effects.shared.fleets import saving_worth
from cosmic_tui.effects.stations.fixtures import Station, site
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Losing

shield_generator = Station("shield-generator")


def savable(c: Context, loss: Losing) -> int:
    if loss.seat != c.seat or loss.side is None or c.seat == c.leader(loss.side):
        return 0
    return ships.room(c, site(c.mark), min(loss.to_warp, loss.ships.get(loss.side, 0)))


@shield_generator.use(Losing, when=savable, worth=lambda c, _: saving_worth(c, 1.5))
async def shelter(c: Context, loss: Losing) -> None:
    side, planet, most = present(loss.side), site(c.mark), savable(c, loss)
    if most:
        count = await ask.number(c, c.seat, c.message("how-many", at=planet), 1, most, lambda: most)
        loss.spare(side, count)
        c.say("shelters", who=c.seat, n=count, at=planet)
        await ships.move(c, c.seat, {side: count}, planet, stoppable=False)
