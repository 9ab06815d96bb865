from cosmic_tui.catalog.schema import ENCOUNTER_KINDS
from cosmic_tui.engine.timing.context import Context

REWARD = "reward"


def reward_cards(c: Context) -> dict[str, int]:
    """How many copies of each card the reward deck has."""
    rules = c.world.rules
    return {
        card.id: card.reward_copies
        for card in rules.catalog
        if card.kind in ENCOUNTER_KINDS or card.id in rules.implemented
    }
