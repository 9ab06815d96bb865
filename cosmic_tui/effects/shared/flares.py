"""What becomes of a flare that has been played."""

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Use
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.context import Context, present


async def pass_flare_on(c: Context) -> None:
    """To another player, of its player's choice."""
    prompt = message("ask.give-flare", card=present(c.source))
    heir = await ask.player(c, c.seat, prompt, c.others, lambda seat: -hints.threat(c, seat))
    c.use.goes_to = piles.hand(heir)


def hand_without(c: Context, played: Use | None) -> list[int]:
    """A super flare is back in the hand at once, but cannot be spent on the use that it aids."""
    return [card for card in c.hand if played is None or card != played.card]


def is_kept(c: Context, flare: int) -> bool:
    """This player has not lost it, though it may be in play, set aside or on their sheet."""
    pile = c.world.where[flare]
    sheet = c.world.power_of.get(piles.sheet_owner(pile) or "")
    own = (piles.hand(c.seat), piles.front(c.seat), piles.TABLE)
    return pile in own or (sheet is not None and sheet.holder == c.seat)
