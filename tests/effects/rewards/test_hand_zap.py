import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, defense, offense


@pytest.mark.parametrize("target", ["red", "blue"])
def test_any_player_takes_a_new_hand(target):
    scene = Scene(
        red=offense(),
        blue=defense(hand=["hand-zap"], does=[f"hand-zap:{target}"]),
        deck=["attack-08"] * 8,
        start="regroup",
    )
    assert scene.run(Phase.DESTINY).hand(target) == ["attack-08"] * 8
