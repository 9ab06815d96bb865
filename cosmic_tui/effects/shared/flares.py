"""What becomes of a flare that has been played."""

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.context import Context, present


async def pass_flare_on(c: Context) -> None:
    """To another player, of its player's choice."""
    prompt = message("ask.give-flare", card=present(c.source))
    heir = await ask.player(c, c.seat, prompt, c.others, lambda seat: -hints.threat(c, seat))
    c.use.goes_to = piles.hand(heir)
