import pytest

from tests.kit import defense, offense, play


@pytest.mark.parametrize("target", ["red", "blue"])
def test_any_player_takes_the_top_discard(target):
    scene = play(
        red=offense(hand=["space-junk"], does=[f"space-junk:{target}"]),
        blue=defense(),
        discard=["quash", "attack-40"],
    )
    assert scene.hand(target) == ["quash"]
