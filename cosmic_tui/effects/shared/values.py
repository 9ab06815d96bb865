"""The numbers on cards, and changes to a total."""

from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.timing.context import Context, present


def reversed_digits(value: int) -> int:
    """Cards have two digits, so 06 is 60. A negative value stays negative."""
    backwards = int(f"{abs(value):02d}"[::-1])
    return -backwards if value < 0 else backwards


async def add_or_subtract(c: Context, amount: int) -> None:
    """Needs the card's messages `which-way`, `add` and `subtract`."""
    if not amount:
        return
    signed = {"add": amount, "subtract": -amount}

    def best() -> str:
        return max(signed, key=lambda way: hints.swing(c, c.side, signed[way]))

    way = await ask.word(c, c.seat, c.message("which-way", n=amount), list(signed), best)
    plays.add_to_total(c, c.side, signed[way])


def printed_value(c: Context) -> int:
    """Of the card that is acting."""
    return c.world.rules.cards[present(c.source)].value
