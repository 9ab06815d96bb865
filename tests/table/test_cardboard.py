from collections import Counter
from itertools import chain

import pytest

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.table.cardboard import HazardDeck

PRINTED = Counter({card.id: card.copies for card in built_in().of_kind("hazard")})
ONE_AT_A_TIME = {"the-cosmic-guardian", "the-entropy-beast", "the-witness"}


@pytest.mark.parametrize("seed", range(3))
def test_the_deck_is_gone_through_and_reshuffled_without_the_hazards_that_remain(seed):
    deck, drawn = HazardDeck(built_in(), seed), []
    for _ in range(70):
        deck.draw()
        *remaining, latest = deck.piles.in_play
        drawn.append(latest)
        assert Counter(chain(*deck.piles)) == PRINTED
        assert all(built_in()[card].permanent for card in remaining)
        assert len(ONE_AT_A_TIME.intersection(deck.piles.in_play)) <= 1
    assert (Counter(drawn[:28]), drawn.count("alliance")) == (PRINTED, 1)


def test_a_draw_or_a_discard_can_be_taken_back():
    deck = HazardDeck(built_in(), 1)
    start = deck.piles
    deck.draw()
    drawn = deck.piles
    deck.discard(drawn.in_play[0])
    assert (deck.piles.in_play, deck.piles.discards) == ((), drawn.in_play)
    for before in (drawn, start, start):
        deck.take_back()
        assert deck.piles == before
