"""Asking for what a player may not have, so that being asked tells the others nothing."""

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine import ask
from cosmic_tui.engine.ask import Usual
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.context import Context


async def agrees(
    c: Context, seat: Seat, prompt: Message, able: object, usual: Usual[object]
) -> bool:
    """One who is not `able` is asked all the same, and can only refuse."""
    yes, no = words = "option.yes", "option.no"
    futile = () if able else (yes,)
    said = await ask.word(
        c, seat, prompt, words, lambda: yes if able and usual() else no, secret=True, futile=futile
    )
    return bool(able) and said == yes
