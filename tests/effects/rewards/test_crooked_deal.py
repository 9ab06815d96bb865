import pytest

from tests.kit import defense, offense, play


@pytest.mark.parametrize("ships", [0, 2])
def test_takes_one_more_card_in_compensation(ships):
    scene = play(
        red=offense(hand=["attack-04"] * 6), blue=defense(card="crooked-deal", ships=ships)
    )
    assert len(scene.hand("blue")) == ships + 1


@pytest.mark.parametrize(
    ("against", "lost"), [("negotiate", (2, 4)), ("crooked-deal", (3, 3)), ("morph", (3, 3))]
)
def test_shifts_a_ship_of_a_failed_deal(against, lost):
    scene = play(red=offense(card="crooked-deal"), blue=defense(card=against))
    assert (scene.warp("red"), scene.warp("blue")) == lost
