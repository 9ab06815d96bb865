"""Ships that were bound for the warp, and stay where they are."""

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import SIDES, TRANSIT
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Losing


def is_doomed(c: Context, loss: Losing) -> bool:
    return loss.seat == c.seat and loss.to_warp > 0


def can_stay(loss: Losing) -> bool:
    """They have not been lifted already, from a planet that is gone for instance."""
    return not any(at == TRANSIT or at.startswith(piles.CAPTIVITY) for at in loss.ships)


async def hold_back(c: Context, loss: Losing, count: int, *, recalled: bool = False) -> None:
    """The owner picks which. Those that were sent into a lost encounter go back to colonies.

    If they are `recalled`, so do those that were sent into any encounter.
    """
    among = {at: n for at, n in loss.ships.items() if n}
    c.world.log("log.ships-spared", who=loss.seat, n=count)
    if loss.side is not None and among.keys() <= set(SIDES):
        loss.save(count)
        return
    going = sum(among.values()) - count
    lost = await ask.ships(c, loss.seat, message("ask.lose", n=going), among, going, going)
    for place, there in among.items():
        if staying := there - lost.get(place, 0):
            if recalled and place in SIDES and loss.refuge:
                loss.save(staying)
            else:
                loss.spare(place, staying)
