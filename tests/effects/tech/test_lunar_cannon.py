import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.effects.tech.lab import Lab
from tests.kit import defense, offense


def covered(lab):
    return [mark.planet for mark in lab.view("red").marks]


@pytest.mark.parametrize(("gap", "total"), [("blue-1+blue-2", 20), ("blue-2+blue-3", 10)])
def test_adds_ten_at_the_planets_beside_it(gap, total):
    lab = Lab(blue=defense(does=["lunar-cannon"]), answers={"lunar-cannon.where": [[gap]]})
    lab.researching("blue", "lunar-cannon", 5).run(unused=total == 10)
    assert (covered(lab), lab.totals) == (gap.split("+"), (14, total))


def test_starts_at_home_and_moves_to_any_system_on_a_wild():
    lab = Lab(
        red=offense(does=["move", "lunar-cannon"]),
        destiny=["destiny-wild"],
        answers={"lunar-cannon.where": [["red-1+red-2"], ["blue-1+blue-2"]]},
    )
    first = lab.researching("red", "lunar-cannon", 5).until("lunar-cannon.where")
    assert [option.place for option in first.options] == ["red-1", "red-2", "red-3", "red-4"]
    lab.run()
    assert (covered(lab), lab.totals) == (["blue-1", "blue-2"], (24, 10))


def test_a_planet_that_changes_system_leaves_its_reach():
    lab = Lab().researching("blue", "lunar-cannon", 5).run(Phase.DESTINY)
    lab.game.state.planets["blue-2"].system = lab.seat("red")
    lab.game.index_board()
    assert covered(lab.run()) == ["blue-1"]


def test_the_cannon_goes_with_the_tech():
    lab = Lab(red=offense(does=["tech-scrambler"])).researching("blue", "lunar-cannon", 5)
    assert covered(lab.researching("red", "tech-scrambler", 5).run()) == []
