from cosmic_tui.engine.actions import decks
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.piles import REWARD
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import BuildingDecks

common_rewards = Effects("common-rewards", deck=REWARD)


@common_rewards.rule(BuildingDecks)
async def shuffle_in(c: Context, _: BuildingDecks) -> None:
    decks.build_deck(c.world, piles.COSMIC, decks.composition(c, REWARD))
