import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import defense, offense, play


@pytest.mark.parametrize(("variants", "next_up"), [([], 0), (["single-encounter-turns"], 1)])
def test_a_win_earns_no_second_encounter(variants, next_up):
    scene = play(red=offense(hand=["attack-08"]), blue=defense(), variants=variants)
    assert scene.run(Phase.REGROUP).game.state.encounter.offense == next_up
