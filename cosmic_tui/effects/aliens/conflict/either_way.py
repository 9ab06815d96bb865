"""A change to a total whose sign is the player's to pick."""

from cosmic_tui.engine import ask, hints
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.context import Context


async def add_or_subtract(c: Context, amount: int) -> None:
    """Needs the card's messages `which-way`, `add` and `subtract`."""
    if not amount:
        return
    signed = {"add": amount, "subtract": -amount}
    best = max(signed, key=lambda way: hints.swing(c, c.side, signed[way]))
    way = await ask.word(c, c.seat, c.message("which-way", n=amount), list(signed), best)
    plays.add_to_total(c, c.side, signed[way])
