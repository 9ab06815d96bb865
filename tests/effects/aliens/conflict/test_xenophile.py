import pytest

from tests.kit import bystander, defense, offense, offense_ally, play


def visited(red, **others):
    """Three foreign colonies on two of Red's planets."""
    return play(
        red=red,
        blue=defense(colonies={"red-1": 1, "red-2": 2}, **others),
        green=bystander(colonies={"red-1": 1}),
    )


@pytest.mark.parametrize(("way", "total"), [("add", 23), ("subtract", 5)])
def test_three_for_each_foreign_colony_either_way(way, total):
    assert visited(offense("xenophile", does=[way])).totals == (total, 10)


def test_zapped_it_adds_nothing():
    assert visited(offense("xenophile"), hand=["cosmic-zap"], does=["cosmic-zap"]).totals == (
        14,
        10,
    )


def test_it_keeps_its_power_with_two_home_colonies():
    scene = visited(offense("xenophile", colonies={"red-1": 0, "red-2": 0, "red-3": 0}))
    assert (scene.homes("red"), scene.totals) == (2, (23, 10))


def test_it_needs_two_attacks():
    assert not visited(offense("xenophile"), card="negotiate").logged("log.uses-power")


def test_wild_adds_one_for_each_foreign_colony():
    assert visited(offense(hand=["flare-xenophile"], does=["flare-xenophile"])).totals == (17, 10)


@pytest.mark.parametrize(
    ("ally", "winners"), [(offense_ally, ["red", "green", "yellow"]), (bystander, ["red"])]
)
def test_super_joins_only_a_shared_win(ally, winners):
    four = {f"blue-{n}": 1 for n in range(2, 6)}
    scene = play(
        red=offense(colonies=four),
        blue=defense(),
        green=ally(colonies=four),
        yellow=bystander("xenophile", hand=["flare-xenophile"], does=["flare-xenophile"]),
        unused=True,
    )
    assert scene.winners == winners
