from cosmic_tui.effects.shared.fleets import saving_worth
from cosmic_tui.effects.stations.fixtures import Station
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import EncounterStarts

pods = Station("shock-trooper-shuttle-pods")


def worth(c: Context, _: EncounterStarts) -> float:
    if c.target == c.seat:
        return saving_worth(c, 1.2)
    return -1.0 if c.target == c.partner else 1 + hints.threat(c, c.target) / 10


@pods.use(
    EncounterStarts,
    aims=lambda c, _: [c.seat] if c.world.in_warp(c.seat) else c.others,
    worth=worth,
)
async def launch_pods(c: Context, _: EncounterStarts) -> None:
    if c.target == c.seat:
        await ships.retrieve(c, c.seat, 1)
    else:
        await ships.lose_chosen(c, c.target, 1)
