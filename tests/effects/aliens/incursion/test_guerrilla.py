import pytest

from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play

ZAPS = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}

SUPER = {"hand": ["flare-guerrilla"], "does": ["flare-guerrilla"]}


def test_each_winner_keeps_one_ship():
    scene = play(red=offense(), blue=defense("guerrilla"), green=offense_ally(ships=3))
    assert [(scene.ships(each, "blue-1"), scene.warp(each)) for each in ("red", "green")] == [
        (1, 3),
        (1, 2),
    ]


def test_rewards_count_only_the_survivors():
    scene = play(red=offense("guerrilla"), blue=defense(card="attack-40"), green=defense_ally())
    assert (scene.ships("blue", "blue-1"), scene.logged("log.rewards")[0]["n"]) == (1, 1)


def test_so_does_cudgel():
    assert play(red=offense("cudgel"), blue=defense("guerrilla")).warp("blue") == 5


def test_zapped():
    assert play(red=offense(**ZAPS), blue=defense("guerrilla")).warp("red") == 0


def test_super_wipes_out_small_fleets():
    scene = play(red=offense(), blue=defense("guerrilla", **SUPER), green=offense_ally(ships=3))
    assert (scene.score("red"), scene.score("green"), scene.warp("green")) == (1, 0, 3)


@pytest.mark.parametrize(("flare", "landed"), [({}, 1), (SUPER, 0)])
def test_a_worldship_lands_its_last_ship_if_it_has_one(flare, landed):
    scene = play(
        red=offense("leviathan", does=["power", "red-2"], colonies={"red-2": 3}),
        blue=defense("guerrilla", **flare),
    )
    assert (scene.outcome, scene.ships("red", "blue-1"), scene.ships("red", "red-2")) == (
        "offense",
        landed,
        0,
    )


def test_wild_blows_up_the_planet():
    scene = play(
        red=offense(hand=["morph"]),
        blue=defense(card="negotiate", **SUPER),
        green=bystander(colonies={"blue-1": 2}),
    )
    assert "blue-1" not in scene.game.state.planets
    assert (scene.removed("red"), scene.warp("blue"), scene.warp("green")) == (4, 4, 2)
    assert "morph" in scene.hand("blue")


def test_wild_leaves_an_attacker_enough_ships():
    scene = Scene(red=offense(warp=14), blue=defense(**SUPER))
    scene.game.shift(0, "warp", "removed", 14)
    assert (scene.run().removed("red"), scene.warp("red")) == (15, 3)


def test_wild_is_not_for_another_players_system():
    scene = play(
        red=offense(does=["red-2:blue"]),
        blue=defense(hand=["flare-guerrilla"], colonies={"red-2": 1}),
        destiny=["destiny-red"],
    )
    assert (scene.outcome, scene.offered("blue")) == ("offense", set())
