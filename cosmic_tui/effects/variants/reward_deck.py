from cosmic_tui.effects.variants.common_rewards import common_rewards
from cosmic_tui.engine.actions import decks
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.piles import REWARD
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import BuildingDecks
from cosmic_tui.engine.timing.queries import RewardDecks

reward_deck = Effects("reward-deck", deck=REWARD)


@reward_deck.rule(
    BuildingDecks, when=lambda c, _: common_rewards.id not in c.world.state.settings.variants
)
async def build_deck(c: Context, _: BuildingDecks) -> None:
    decks.build_deck(c.world, REWARD, decks.composition(c, REWARD))


@reward_deck.adjusts(RewardDecks, "rule")
def offer_while_any_is_left(c: Context, asked: RewardDecks) -> None:
    if c.world.pile(piles.deck(REWARD)) or c.world.pile(piles.discards(REWARD)):
        asked.backs.append(REWARD)
