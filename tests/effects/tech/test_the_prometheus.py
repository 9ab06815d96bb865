import pytest

from tests.effects.tech.lab import Lab
from tests.kit import defense, offense


def built(colour, at, **written):
    answers = {"the-prometheus.where": [[at]], **written.pop("answers", {})}
    return Lab(answers=answers, **written).researching(colour, "the-prometheus", 7)


@pytest.mark.parametrize(
    ("aboard", "total", "ends_at"), [("yes", 15, "blue-1"), ("no", 12, "red-2")]
)
def test_adds_three_more_when_it_is_launched(aboard, total, ends_at):
    answers = {"ask.launch": [["red-2", "red-2"]], "ask.named-ship": [[aboard]]}
    lab = built("red", "red-2", answers=answers).run()
    assert (lab.totals[0], lab.game.fleet_size(0)) == (total, 21)
    assert [ship.place for ship in lab.view("blue").named_ships] == [ends_at]


def test_defends_its_planet_and_goes_to_the_warp_like_any_ship():
    lab = built(
        "blue",
        "blue-1",
        red=offense(card="attack-40"),
        answers={"blue ask.return": [["blue-2"] * 7]},
    ).run()
    assert (lab.totals[1], lab.warp("blue")) == (14, 5)
    assert [ship.place for ship in lab.view("red").named_ships] == ["warp"]


def test_the_ship_goes_with_the_tech():
    lab = built("red", "red-2", blue=defense(does=["tech-scrambler"]))
    lab.researching("blue", "tech-scrambler", 7).run()
    assert (lab.game.fleet_size(0), lab.view("red").named_ships) == (20, [])
