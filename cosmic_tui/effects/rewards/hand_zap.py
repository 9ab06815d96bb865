from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import new_hand_cost
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import EncounterStarts

hand_zap = Effects("hand-zap")

GOOD_CARD = 12


def worth(c: Context, _: EncounterStarts) -> float:
    return gain(c) - new_hand_cost(c, c.target)


def gain(c: Context) -> float:
    if c.target == c.seat:
        return -1.0 if any(hints.card_worth(c, card) >= GOOD_CARD for card in c.hand) else 1.0
    return (len(hands.hand(c, c.target)) - decks.HAND_SIZE - 2) / 3


@hand_zap.play(EncounterStarts, aims=lambda c, _: [*c.others, c.seat], worth=worth)
async def replace_hand(c: Context, _: EncounterStarts) -> None:
    await decks.new_hand(c, c.target)
