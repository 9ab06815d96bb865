import pytest

from tests.effects.tech.lab import Lab
from tests.kit import defense_ally


@pytest.mark.parametrize(("way", "total"), [("add", 12), ("subtract", 10)])
def test_an_ally_moves_the_total_by_one_and_only_once(way, total):
    lab = Lab(green=defense_ally(ships=1, does=[f"xenon-lasers:{way}"] * 2))
    lab.completed("green", "xenon-lasers").run(unused=True)
    assert (lab.totals, lab.scrapped) == ((14, total), [])
