import pytest
from msgspec.structs import replace

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, defense, offense, play

DECK, DISCARDS = piles.deck(piles.HAZARD), piles.discards(piles.HAZARD)


def hazards_drawn(destiny, level="on"):
    scene = Scene(destiny=destiny, red=offense(), blue=defense())
    scene.game.state.settings = replace(scene.game.state.settings, hazards=level)
    return len(scene.run(Phase.LAUNCH).logged("log.hazard"))


@pytest.mark.parametrize(
    ("destiny", "drawn"),
    [
        (["destiny-blue"], 0),
        (["destiny-wild"], 0),
        (["destiny-blue-warning"], 1),
        (["destiny-red-warning", "destiny-blue"], 1),
        (["destiny-red-warning", "destiny-blue-warning"], 1),
    ],
)
def test_a_warning_brings_one_hazard_even_on_a_card_thrown_back(destiny, drawn):
    assert hazards_drawn(destiny) == drawn


@pytest.mark.parametrize("destiny", ["destiny-blue", "destiny-blue-warning"])
def test_extremely_hazardous_draws_one_every_time_and_off_draws_none(destiny):
    assert (hazards_drawn([destiny], "extreme"), hazards_drawn([destiny], "off")) == (1, 0)


def test_a_temporary_hazard_goes_to_its_own_pile_and_a_permanent_one_stays():
    scene = play(hazards=["meteor-storm", "the-witness"], red=offense(), blue=defense())
    assert (scene.pile(DISCARDS), scene.view("red").hazards) == (["meteor-storm"], ["the-witness"])
    assert "meteor-storm" not in scene.discards


def test_an_empty_hazard_deck_is_reshuffled_without_a_quake():
    scene = Scene(destiny=["destiny-blue-warning"], red=offense(), blue=defense())
    scene.clear(DECK)
    scene.add(DISCARDS, "black-hole", back=piles.HAZARD)
    assert (scene.run().removed("blue"), scene.game.state.quakes) == (4, 0)
