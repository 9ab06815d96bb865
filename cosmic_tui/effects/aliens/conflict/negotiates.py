"""Paying for an effect with a negotiate from the hand."""

from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.context import Context


def held_negotiates(c: Context) -> list[int]:
    return hands.of_kind(c, c.hand, "negotiate")


async def discard_negotiate(c: Context) -> bool:
    return bool(await hands.discard_chosen(c, c.seat, 1, held_negotiates(c)))
