import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, bystander, defense, offense, offense_ally, play


def test_those_who_take_its_planet_lose_a_ship():
    scene = play(red=offense(), blue=defense("grumpus"), green=offense_ally(ships=1))
    assert (scene.ships("red", "blue-1"), scene.warp("red"), scene.score("green")) == (3, 1, 0)


def test_leaving_by_choice_counts_and_is_settled_as_that_phase_ends():
    scene = Scene(
        red=offense("grumpus", colonies={"blue-2": 1}),
        blue=defense(),
        answers={"ask.launch": [["blue-2"]]},
    )
    assert scene.run(Phase.ALLIANCE).warp("blue") == 1


def test_it_works_without_home_colonies():
    empty = dict.fromkeys(["blue-2", "blue-3", "blue-4"], 0)
    assert play(red=offense(), blue=defense("grumpus", colonies=empty)).warp("red") == 1


def test_zapped_nobody_suffers():
    assert play(red=offense(**ZAP), blue=defense("grumpus")).warp("red") == 0


def test_wild_costs_a_ship_in_the_targeted_system():
    scene = play(
        red=offense(),
        blue=defense(does=["blue-1"]),
        green=bystander(**playing("flare-grumpus:blue")),
    )
    assert scene.totals == (14, 9)


def test_super_takes_in_the_whole_system():
    scene = play(
        red=offense(colonies={"blue-2": 2}),
        blue=defense("grumpus", **playing("flare-grumpus")),
        green=bystander(colonies={"blue-2": 2}),
    )
    assert (scene.warp("red"), scene.ships("red", "blue-2"), scene.warp("green")) == (2, 1, 0)


@pytest.mark.parametrize(("card", "lost"), [("attack-06", 0), ("attack-40", 1)])
def test_a_colony_on_a_worldship_ends_only_if_its_ships_do_not_come_back(card, lost):
    scene = Scene(
        red=offense("leviathan", hand=["flare-leviathan"], does=["flare-leviathan"]),
        blue=defense(card=card),
        green=bystander("grumpus", colonies={"red-2": 1}),
    )
    assert scene.run(Phase.RESOLUTION).logged("log.uses-power") == []
    assert len(scene.run().logged("log.uses-power")) == lost
