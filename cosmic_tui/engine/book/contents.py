"""Which cards a game's settings put in play."""

from collections import Counter
from functools import lru_cache

import msgspec

from cosmic_tui.catalog.boxes import BOXES, LARGE_GROUP, large_group_cards
from cosmic_tui.catalog.catalog import flare_id
from cosmic_tui.catalog.decks import own_deck
from cosmic_tui.catalog.schema import ENCOUNTER_KINDS, Card
from cosmic_tui.engine.book.eligibility import allowed_aliens
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.model.piles import COSMIC, DESTINY, HAZARD, REWARD, TOKEN
from cosmic_tui.engine.public.settings import Settings

_NEED_NO_CODE = frozenset({*ENCOUNTER_KINDS, DESTINY, TOKEN})


def deck(rules: Rulebook, settings: Settings, name: str) -> dict[str, int]:
    """How many copies of each card that deck has, flares aside."""
    copies = Counter(_deck(rules.whole, settings.sets, name))
    if name == COSMIC and settings.players >= LARGE_GROUP:
        copies += large_group_cards(settings.sets)
    return dict(copies)


@lru_cache(maxsize=256)
def _deck(rules: Rulebook, sets: tuple[str, ...], name: str) -> dict[str, int]:
    return {
        card.id: count
        for card in rules.catalog
        if (count := _copies(rules, card, name, sets))
        and (card.kind in _NEED_NO_CODE or card.id in rules.implemented)
    }


def _copies(rules: Rulebook, card: Card, deck: str, sets: tuple[str, ...]) -> int:
    is_in = card.set in sets or deck in BOXES[card.set].lends or card.id in rules.catalog.recounted
    if deck == REWARD:
        more = sum(count for box, count in card.more_rewards.items() if box in sets)
        return card.reward_copies * is_in + more
    return card.copies if is_in and own_deck(card) == deck else 0


def flare_of(alien: Card, settings: Settings) -> str:
    return flare_id(alien.id, classic=settings.classic_flares and alien.has_classic_flare)


def for_game(rules: Rulebook, settings: Settings) -> Rulebook:
    """The rulebook of a game with those settings."""
    return _for_game(rules.whole, msgspec.msgpack.encode(settings))


@lru_cache(maxsize=64)
def _for_game(rules: Rulebook, packed: bytes) -> Rulebook:
    settings = msgspec.msgpack.decode(packed, type=Settings)
    decks = [COSMIC, DESTINY, TOKEN, *[HAZARD] * (settings.hazards != "off")]
    decks += [
        rules.variant_decks[each] for each in settings.variants if each in rules.variant_decks
    ]
    aliens = allowed_aliens(rules, settings)
    ids = {*settings.variants, *(alien.id for alien in aliens)}
    ids.update(flare_of(alien, settings) for alien in aliens if settings.flares)
    return rules.only(frozenset(ids.union(*(deck(rules, settings, name) for name in decks))))
