from cosmic_tui.effects.tech.cards import Tech
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import EncounterStarts

delta_scanners = Tech("delta-scanners")

GOOD_CARD = 14


def discards(c: Context) -> list[int]:
    return c.world.pile(piles.discards())


def worth(c: Context, _: EncounterStarts) -> float:
    return (max(hints.card_worth(c, card) for card in discards(c)) - GOOD_CARD) / 6


@delta_scanners.one_use(EncounterStarts, when=lambda c, _: discards(c), worth=worth)
async def salvage(c: Context, _: EncounterStarts) -> None:
    prompt = c.message("which")
    for card in await ask.cards(c, c.seat, prompt, discards(c), 1, 1, hints.best(c), secret=False):
        hands.pick_up(c, c.seat, card)
