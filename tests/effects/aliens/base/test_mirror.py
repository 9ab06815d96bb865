import pytest

from cosmic_tui.effects.shared.values import reversed_digits
from tests.kit import defense, offense, play


@pytest.mark.parametrize(
    ("card", "value"), [("attack-15", 51), ("attack-20", 2), ("attack-08", 80)]
)
def test_reverses_both_attacks(card, value):
    scene = play(red=offense("mirror", card=card, does=["power"]), blue=defense())
    assert scene.totals == (value + 4, 64)


def test_zapped():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=offense("mirror", does=["power"]), blue=blue).totals == (14, 10)


@pytest.mark.parametrize(("which", "totals"), [("mine", (5, 10)), ("theirs", (14, 64))])
def test_super_reverses_one_card(which, totals):
    red = offense("mirror", hand=["flare-mirror"], does=["power", f"flare-mirror:{which}"])
    assert play(red=red, blue=defense()).totals == totals


def test_a_zapped_super_turns_the_power_off_and_can_be_played_as_a_wild():
    does = ["power", "flare-mirror:mine", "flare-mirror"]
    scene = play(
        red=offense("mirror", hand=["flare-mirror"], does=does),
        blue=defense(card="attack-20", hand=["cosmic-zap"]),
        answers={"blue window.Announced": [["pass"], ["cosmic-zap:red"]]},
    )
    assert (scene.totals, scene.hand("red")) == ((24, 24), ["flare-mirror"])


def test_wild_copies_a_negotiate():
    red = offense(hand=["flare-mirror"], does=["flare-mirror"])
    assert play(red=red, blue=defense(card="negotiate")).outcome == "no-deal"


def test_a_copy_made_after_a_reversal_equals_the_reversed_card():
    red = offense(hand=["flare-mirror"], does=["flare-mirror"])
    assert play(red=red, blue=defense("mirror", does=["power"])).totals == (64, 64)


def test_a_negative_attack_stays_negative():
    assert (reversed_digits(-7), reversed_digits(0)) == (-70, 0)
