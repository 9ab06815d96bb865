import pytest

from tests.effects.tech.lab import Lab
from tests.kit import defense, offense


@pytest.mark.parametrize(("ships", "scrapped"), [(2, []), (3, ["xenon-lasers", "tech-scrambler"])])
def test_discards_a_completed_tech_that_costs_no_more_than_its_ships(ships, scrapped):
    lab = Lab(blue=defense(does=["tech-scrambler"])).completed("red", "xenon-lasers")
    lab.researching("blue", "tech-scrambler", ships).ordered("blue", "pause")
    assert lab.run(unused=not scrapped).scrapped == scrapped


@pytest.mark.parametrize(("mines", "lost"), [(4, 0), (5, 4)])
def test_cancels_a_use_where_x_is_the_ships_on_that_card(mines, lost):
    lab = Lab(
        red=offense(card="attack-40", does=["tech-scrambler"]), blue=defense(does=["gluon-mines"])
    )
    lab.researching("red", "tech-scrambler", 4).researching("blue", "gluon-mines", mines)
    lab.run(unused=bool(lost))
    assert (lab.warp("red"), lab.front("blue")) == (lost, [])


def test_cannot_reach_a_face_down_tech():
    lab = Lab().researching("red", "the-qax").researching("blue", "tech-scrambler", 9).run()
    assert "tech-scrambler:red" not in lab.offered("blue")


def test_picks_among_the_techs_within_its_reach():
    lab = Lab(blue=defense(does=["tech-scrambler:red", "xenon-lasers"]))
    for tech in ("xenon-lasers", "collapsium-hulls", "plasma-thrusters"):
        lab.completed("red", tech)
    lab.researching("blue", "tech-scrambler", 4).ordered("blue", "pause")
    offered = [option.id for option in lab.until("tech-scrambler.which").options]
    assert offered == ["collapsium-hulls", "xenon-lasers"]
    assert lab.run().scrapped == ["xenon-lasers", "tech-scrambler"]
