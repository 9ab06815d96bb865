"""For a game played with the real components: its deal, and a hazard deck."""

import random
from collections import Counter
from typing import NamedTuple

from msgspec import Struct

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.effects import rulebook
from cosmic_tui.effects.hazards.kinds import Rivals
from cosmic_tui.engine.book import contents
from cosmic_tui.engine.book.eligibility import check_settings, objection_to
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.phases.aliens import Dealer, alien_of, flares_for_the_deck
from cosmic_tui.engine.phases.setup import build_decks, empty_board
from cosmic_tui.engine.public.settings import Settings


class SeatDeal(Struct, frozen=True):
    """`cosmic deal --json` prints these. Scripts rely on the fields."""

    seat: int  # from 1
    aliens: list[str]
    flares: list[str]  # those of its aliens, and its share of any that make up the number


def objection(catalog: Catalog, settings: Settings) -> Message | None:
    return objection_to(rulebook(catalog), settings)


def deal(catalog: Catalog, settings: Settings, seed: int) -> list[SeatDeal]:
    """What a game with those settings and that seed would deal."""
    rules = rulebook(catalog)
    check_settings(rules, settings)
    world = Game(rules, empty_board(settings, seed))
    build_decks(world)
    Dealer(world).deal_hands(played={})
    hands = [world.pile(piles.front(seat)) for seat in world.seats]
    extra = flares_for_the_deck(world)[sum(map(len, hands)) :]
    return [
        SeatDeal(
            seat + 1,
            sorted(alien_of(world, flare) for flare in hand),
            sorted(world.ids(hand)) + world.ids(extra[seat :: len(hands)]),
        )
        for seat, hand in enumerate(hands)
    ]


def flare_aliens(catalog: Catalog, seats: list[SeatDeal]) -> list[str]:
    """Whose flares go into the deck, in an order that does not tell who was dealt which."""
    return sorted(catalog[flare].alien or "" for seat in seats for flare in seat.flares)


class HazardPiles(NamedTuple):
    deck: tuple[str, ...] = ()  # the top card last
    discards: tuple[str, ...] = ()
    in_play: tuple[str, ...] = ()  # the latest last


class HazardDeck:
    def __init__(self, catalog: Catalog, seed: int | None = None) -> None:
        rules = rulebook(catalog)
        self._catalog, self._dice = catalog, random.Random(seed)
        self._rivals = {each.card for each in rules.abilities if each.event is Rivals}
        cards = Counter(contents.deck(rules, Settings(), piles.HAZARD))
        self._history = [HazardPiles(self._shuffled(tuple(cards.elements())))]

    @property
    def piles(self) -> HazardPiles:
        return self._history[-1]

    def draw(self) -> None:
        """The last encounter's hazard is discarded first, unless it is permanent."""
        now = self._without([c for c in self.piles.in_play if not self._catalog[c].permanent])
        if not now.deck:
            now = HazardPiles(self._shuffled(now.discards), (), now.in_play)
        *deck, card = now.deck
        ousted = tuple(each for each in now.in_play if {card, each} <= self._rivals)
        staying = (each for each in now.in_play if each not in ousted)
        self._history.append(HazardPiles(tuple(deck), now.discards + ousted, (*staying, card)))

    def discard(self, card: str) -> None:
        self._history.append(self._without([card]))

    def take_back(self) -> None:
        """The last draw or discard."""
        del self._history[max(len(self._history) - 1, 1) :]

    def _without(self, cards: list[str]) -> HazardPiles:
        deck, discards, in_play = self.piles
        left = Counter(in_play) - Counter(cards)
        return HazardPiles(deck, (*discards, *cards), tuple(left.elements()))

    def _shuffled(self, cards: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(self._dice.sample(cards, len(cards)))
