import pytest

from tests.kit import defense, defense_ally, offense, play


@pytest.mark.parametrize(
    ("theirs", "totals"),
    [("attack-15", (12, 11)), ("attack-06", (6, 10)), ("attack-08", (12, 12)), ("negotiate", None)],
)
def test_the_higher_attack_is_reduced_by_the_lower(theirs, totals):
    red = offense("calculator", card="attack-08", does=["power"])
    assert play(red=red, blue=defense(card=theirs)).totals == totals


def test_zapped():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=offense("calculator", does=["power"]), blue=blue).totals == (14, 10)


@pytest.mark.parametrize(("call", "totals"), [("odd", (14, 9)), ("even", (-1, 19))])
def test_wild_bets_on_the_sum(call, totals):
    red = offense(hand=["flare-calculator"], does=[f"flare-calculator:{call}"])
    assert play(red=red, blue=defense(card="attack-15")).totals == totals


def test_super_works_as_an_ally():
    green = defense_ally("calculator", hand=["flare-calculator"], does=["flare-calculator"])
    assert play(red=offense(), blue=defense(), green=green).totals == (8, 14)


@pytest.mark.parametrize(("theirs", "totals"), [("attack-10", (14, 14)), ("negotiate", None)])
def test_needs_two_different_attacks(theirs, totals):
    scene = play(red=offense("calculator", does=["power"]), blue=defense(card=theirs))
    assert scene.totals == totals
