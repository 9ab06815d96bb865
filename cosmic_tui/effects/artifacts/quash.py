from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import DealAgreed

quash = Effects("quash")


def worth(c: Context, agreed: DealAgreed) -> float:
    if c.seat in c.dealers:
        return -2.0
    if any(hints.near_win(c, seat) for seat in agreed.settlers):
        return 3.0
    return max((hints.threat(c, seat) for seat in agreed.settlers), default=0) - 3


@quash.play(DealAgreed, worth=worth)
async def void(_: Context, agreed: DealAgreed) -> None:
    agreed.void = True
