from cosmic_tui.effects.tech.cards import Tech
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import EncounterStarts

enigma_device = Tech("enigma-device")


def worth(c: Context, _: EncounterStarts) -> float:
    """By how many more fresh cards it brings this player than the average other."""
    poor = hints.worst(c)
    kept = sum(poor(card) <= 0 for card in c.hand)
    theirs = sum(len(hands.hand(c, seat)) for seat in c.others) / len(c.others)
    return (theirs - kept - 2) / 2


@enigma_device.one_use(EncounterStarts, worth=worth)
async def level_hands(c: Context, _: EncounterStarts) -> None:
    size = c.number("cards")
    prompt = c.message("which", n=size)
    await hands.discard(
        c, c.seat, await ask.cards(c, c.seat, prompt, c.hand, 0, len(c.hand), hints.worst(c))
    )
    for seat in c.world.clockwise_from(c.seat):
        excess = len(hands.hand(c, seat)) - size
        if excess > 0:
            await hands.discard(c, seat, await hands.at_random(c, seat, seat, excess))
        else:
            await decks.draw(c, seat, -excess)
