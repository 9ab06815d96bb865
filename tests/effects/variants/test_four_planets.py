import pytest

from tests.kit import defense, offense, play


def test_four_planets_sixteen_ships_and_four_colonies_win():
    abroad = {"blue-2": 1, "blue-3": 1, "blue-4": 1}
    scene = play(red=offense(colonies=abroad), blue=defense(), variants=["four-planets"])
    assert (len(scene.game.system(0)), scene.game.fleet_size(0)) == (4, 16)
    assert scene.winners == ["red"]


@pytest.mark.parametrize(("empty", "total"), [(2, 18), (3, 14)])
def test_a_power_needs_two_home_colonies(empty, total):
    lost = {f"red-{number + 1}": 0 for number in range(empty)}
    assert (
        play(red=offense("human", colonies=lost), blue=defense(), variants=["four-planets"]).totals[
            0
        ]
        == total
    )
