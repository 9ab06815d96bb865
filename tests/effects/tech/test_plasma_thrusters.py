import pytest

from tests.effects.tech.lab import Lab
from tests.kit import defense, defense_ally, offense


def test_the_offense_and_an_ally_send_five():
    lab = Lab(red=offense(ships=5), green=defense_ally(ships=5))
    assert lab.completed("red", "plasma-thrusters").completed(
        "green", "plasma-thrusters"
    ).run().totals == (15, 15)


def test_not_while_it_is_face_down():
    assert Lab(red=offense(ships=5)).researching("red", "plasma-thrusters").run().totals == (14, 10)


@pytest.mark.parametrize("ships", [0, 4])
def test_the_defense_brings_one_ship(ships):
    lab = Lab(blue=defense(ships=ships, does=["plasma-thrusters"]))
    assert lab.completed("blue", "plasma-thrusters").run().totals == (14, 7 + ships)
