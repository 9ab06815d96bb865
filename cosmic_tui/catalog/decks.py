"""What each deck holds, as its box prints it."""

from cosmic_tui.catalog.boxes import BOXES
from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import HAND_CARDS, Card

# The entries that list a deck, and the deck of each.
LISTS = {
    "cosmic-deck-list": "cosmic",
    "destiny-deck-list": "destiny",
    "hazard-deck-list": "hazard",
    "tech-deck-list": "tech",
    "reward-deck-list": "reward",
    "dominion-reward-list": "reward",
    "large-group-list": "large-group",
    "station-list": "station",
}


def own_deck(card: Card) -> str:
    """The one that its `copies` are in."""
    return "cosmic" if card.kind in HAND_CARDS and card.kind != "flare" else card.kind


def contents(catalog: Catalog, listing: Card) -> dict[str, int]:
    """The copies of each card in the deck that an entry lists. Most entries list none."""
    if listing.id not in LISTS:
        return {}
    counted = [(card, count) for card in catalog if (count := _copies(card, listing))]
    counted.sort(key=lambda each: each[0].value)
    return {card.id: count for card, count in counted}


def _copies(card: Card, listing: Card) -> int:
    deck, box = LISTS[listing.id], listing.set
    if deck == "large-group":
        return BOXES[box].large_group.get(card.id, 0)
    if deck == "reward":
        # The boxes that lend their reward cards make up one deck; any other adds its own.
        is_own = card.set == box or all("reward" in BOXES[one].lends for one in (box, card.set))
        return card.reward_copies * is_own + card.more_rewards.get(box, 0)
    return card.copies if own_deck(card) == deck else 0
