import pytest

from tests.kit import defense, offense, play


@pytest.mark.parametrize(("variants", "played"), [([], 1), (["freewheeling-flares"], 2)])
def test_any_number_of_flares_but_each_once(variants, played):
    flares = ["flare-virus", "flare-human"]
    scene = play(
        red=offense(hand=flares, does=[*flares, "flare-virus"]),
        blue=defense(),
        variants=variants,
        unused=True,
    )
    assert len(scene.logged("log.uses-wild")) == played
