import pytest

from tests.effects.tech.lab import Lab
from tests.kit import offense


@pytest.mark.parametrize(("tech", "ships"), [("vacuum-turbines", 2), ("genesis-bomb", 3)])
def test_a_tech_that_is_not_ready_cannot_be_used(tech, ships):
    lab = Lab().researching("red", tech, ships).ordered("red", "pause").run()
    assert tech not in lab.offered("red")


def test_nobody_else_sees_a_hidden_tech_being_offered():
    lab = Lab().researching("red", "genesis-bomb", 4)
    assert lab.until("EncounterStarts").option("genesis-bomb").secret


def test_a_tech_can_be_used_in_the_regroup_that_completes_it():
    lab = Lab(red=offense(does=["vacuum-turbines"])).researching("red", "vacuum-turbines", 2)
    assert lab.run().scrapped == ["vacuum-turbines"]
