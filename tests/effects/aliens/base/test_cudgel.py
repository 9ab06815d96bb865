from tests.kit import bystander, defense, defense_ally, offense, offense_ally, play


def test_the_opponent_loses_a_further_ship_for_each_of_its_own():
    assert play(red=offense("cudgel", ships=3), blue=defense()).warp("blue") == 7


def test_works_as_the_defense():
    assert play(red=offense(), blue=defense("cudgel", ships=2, card="attack-20")).warp("red") == 6


def test_the_extra_ships_earn_no_compensation():
    red = offense("cudgel", hand=["attack-04"] * 8)
    scene = play(red=red, blue=defense(ships=2, card="negotiate"))
    assert (scene.warp("blue"), len(scene.hand("blue"))) == (6, 2)


def test_needs_to_win_with_an_attack():
    assert play(red=offense("cudgel"), blue=defense(card="attack-40")).warp("blue") == 0
    scene = play(red=offense("cudgel", card="negotiate"), blue=defense("loser", does=["power"]))
    assert (scene.outcome, scene.warp("blue")) == ("offense", 4)


def test_zapped():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=offense("cudgel"), blue=blue).warp("blue") == 4


def test_super_hits_the_chosen_allies_too():
    scene = play(
        red=offense("cudgel", hand=["flare-cudgel"], does=["flare-cudgel", "green"]),
        blue=defense(),
        green=defense_ally(ships=1),
        yellow=defense_ally(ships=1),
    )
    assert [scene.warp(each) for each in ("blue", "green", "yellow")] == [8, 5, 1]


def test_wild_sweeps_all_but_the_ships_that_came_along():
    scene = play(
        red=offense(hand=["flare-cudgel"], does=["flare-cudgel"]),
        blue=defense(),
        green=offense_ally(ships=2, colonies={"blue-1": 1}),
        yellow=bystander(colonies={"blue-1": 3}),
    )
    assert [scene.ships(each, "blue-1") for each in ("red", "green", "yellow")] == [4, 2, 0]
    assert (scene.warp("green"), scene.warp("yellow")) == (1, 3)
