"""A change of rule shows here. If it is meant, `python -m tests.corpus.transcripts` renews them."""

import pytest

from cosmic_tui.catalog.boxes import USUAL_SETS
from tests.corpus.transcripts import TRANSCRIPTS, games, seeded
from tests.table.sitting import rules


@pytest.mark.parametrize("name", games())
def test_a_seeded_game_goes_as_it_did(name):
    assert seeded(rules(), games()[name]) == (TRANSCRIPTS / f"{name}.txt").read_text("utf-8")


def test_every_alien_and_variant_is_in_some_game():
    settings = [plan["settings"] for plan in games().values()]
    aliens = {card.id for card in rules().catalog.of_kind("alien") if card.set in USUAL_SETS}
    assert {alien for each in settings for alien in each["aliens"]} == aliens
    assert {variant for each in settings for variant in each["variants"]} == {
        variant
        for variant in rules().variants
        if rules().cards[variant].set in (*USUAL_SETS, "incursion")
    }
