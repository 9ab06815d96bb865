import pytest

from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import bystander, defense, defense_ally, offense, offense_ally, play


def tokens(scene):
    return scene.power("tide").counters["tokens"]


def test_a_win_raises_the_tide_and_the_side_draws():
    scene = play(red=offense("tide"), blue=defense(), green=offense_ally())
    assert (tokens(scene), len(scene.hand("red")), len(scene.hand("green"))) == (3, 3, 3)


@pytest.mark.parametrize(("before", "after", "left"), [(3, 2, 1), (1, 1, 3)])
def test_a_defeat_lowers_it_and_the_winners_discard(before, after, left):
    hand = ["attack-01"] * 3
    scene = play(
        red=offense(hand=hand), blue=defense("tide", tokens=before), green=offense_ally(hand=hand)
    )
    assert (tokens(scene), len(scene.hand("red")), len(scene.hand("green"))) == (after, left, left)


def test_zapped_it_stands_still():
    scene = play(red=offense("tide"), blue=defense(**ZAP))
    assert (tokens(scene), scene.hand("red")) == (2, [])


def test_wild_brings_four_rewards():
    scene = play(
        red=offense(card="attack-04"),
        blue=defense(),
        green=defense_ally(ships=1, **playing("flare-tide")),
    )
    assert len(scene.hand("green")) == 1 + 4


def test_super_adds_a_token():
    assert (
        tokens(
            play(red=offense(), blue=defense(), green=bystander("tide", **playing("flare-tide")))
        )
        == 3
    )
