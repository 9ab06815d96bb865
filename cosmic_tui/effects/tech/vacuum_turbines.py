from cosmic_tui.effects.tech.cards import Tech
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import EncounterStarts

vacuum_turbines = Tech("vacuum-turbines")


@vacuum_turbines.one_use(EncounterStarts, worth=1.0)
async def draw_and_sift(c: Context, _: EncounterStarts) -> None:
    drawn = await decks.draw(c, c.seat, c.number("cards"), into=piles.front(c.seat))
    poor = hints.worst(c)
    kept = await ask.cards(
        c, c.seat, c.message("which"), drawn, 0, len(drawn), lambda card: -poor(card)
    )
    for card in kept:
        hands.pick_up(c, c.seat, card)
    await hands.discard(c, c.seat, [card for card in drawn if card not in kept])
