from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import defense, defense_ally, offense, offense_ally, play


def test_the_defense_counts_the_rest_of_its_system():
    assert play(red=offense(), blue=defense("neighbor")).totals == (14, 26)


def test_an_ally_counts_its_colonies_on_the_target_too():
    scene = play(
        red=offense(),
        blue=defense(),
        green=offense_ally("neighbor", ships=1, colonies={"blue-1": 1, "blue-2": 2}),
    )
    assert scene.totals == (18, 10)


def test_zapped_it_adds_nothing():
    assert play(red=offense(**ZAP), blue=defense("neighbor")).totals == (14, 10)


def test_wild_earns_rewards_for_the_defenders_too():
    scene = play(
        red=offense(card="attack-04"),
        blue=defense(),
        green=defense_ally(ships=2, **playing("flare-neighbor")),
    )
    assert len(scene.hand("green")) == 1 + 2 + 4


def test_super_counts_the_allies_too():
    scene = play(
        red=offense("neighbor", **playing("flare-neighbor")),
        blue=defense(),
        green=offense_ally(ships=1, colonies={"blue-2": 2}),
    )
    assert scene.totals == (17, 10)
