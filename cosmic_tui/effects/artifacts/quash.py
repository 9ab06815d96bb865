from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import DealAgreed

quash = Effects("quash")


def worth(c: Context, agreed: DealAgreed) -> float:
    near = [seat for seat in agreed.settlers if hints.near_win(c, seat)]
    if c.seat in c.dealers or c.partner in near:
        return -2.0
    if near:
        return 3.0
    return max((hints.threat(c, seat) for seat in agreed.settlers), default=0) - 3


@quash.play(DealAgreed, worth=worth)
async def void(_: Context, agreed: DealAgreed) -> None:
    agreed.void = True
