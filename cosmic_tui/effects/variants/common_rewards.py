from cosmic_tui.effects.rewards.deck import reward_cards
from cosmic_tui.engine import piles
from cosmic_tui.engine.actions import decks
from cosmic_tui.engine.authoring import Effects
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.moments import BuildingDecks

common_rewards = Effects("common-rewards")


@common_rewards.rule(BuildingDecks)
async def shuffle_in(c: Context, _: BuildingDecks) -> None:
    decks.build_deck(c.world, piles.COSMIC, reward_cards(c))
