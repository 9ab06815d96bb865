"""Flares whose price is ships of their player's, sent to the warp from outside the encounter."""

from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.terms import DEFENSE, Ships


def payable(c: Context) -> Ships:
    return ships.on_colonies(c, c.seat, outside_encounter=True)


def uninvolved(c: Context) -> Ships:
    """The defenders stay in the encounter during Resolution too."""
    post = c.post(c.seat, DEFENSE)
    return {place: count for place, count in payable(c).items() if place != post}


def can_spare(c: Context) -> bool:
    """A hint: paying would cost no colony."""
    return any(count > 1 for count in payable(c).values())


async def pay(c: Context, count: int, among: Ships | None = None) -> None:
    await ships.lose_chosen(c, c.seat, count, among=payable(c) if among is None else among)
