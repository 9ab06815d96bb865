import pytest

from tests.effects.tech.lab import Lab
from tests.kit import defense, offense


@pytest.mark.parametrize(("card", "left"), [("attack-11", 1), ("attack-12", 0)])
def test_one_ship_stays_after_a_loss_by_five_or_less(card, left):
    lab = Lab(red=offense(card=card), blue=defense(does=["collapsium-hulls"]))
    lab.completed("blue", "collapsium-hulls").run(unused=not left)
    assert (lab.ships("blue", "blue-1"), lab.warp("blue")) == (left, 4 - left)
    assert (lab.ships("red", "blue-1"), lab.scrapped) == (4, [])


def test_does_not_help_a_negotiate():
    lab = Lab(blue=defense(card="negotiate")).completed("blue", "collapsium-hulls").run()
    assert not lab.offered("blue")
