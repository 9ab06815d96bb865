import pytest

from tests.kit import Scene, defense, defense_ally, offense, play


def mirage(**more):
    return offense("mirage", ships=1, colonies={"red-1": 12}, **more)


def test_colonies_count_and_the_real_ships_move():
    scene = play(red=mirage(), blue=defense(colonies={"blue-2": 1}), green=defense_ally(ships=2))
    assert (scene.totals, scene.ships("red", "blue-1"), scene.warp("blue")) == ((21, 9), 1, 4)


def test_zapped():
    assert play(red=mirage(), blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"])).totals == (
        11,
        10,
    )


def test_wild_reinforces_with_a_negotiate():
    scene = play(
        red=offense(hand=["flare-mirage", "negotiate"], does=["flare-mirage"]), blue=defense()
    )
    assert (scene.totals, scene.hand("red")) == ((17, 10), ["flare-mirage"])


def test_super_changes_an_ally_too():
    scene = play(
        red=mirage(hand=["flare-mirage"], does=["flare-mirage"]),
        blue=defense(),
        green=defense_ally(colonies={"green-1": 1}),
    )
    assert scene.totals == (21, 11)


@pytest.mark.parametrize(("morphed_at", "total"), [("blue-1", 10), ("blue-2", 12)])
def test_a_morphed_ship_counts_only_on_the_chosen_colony(morphed_at, total):
    scene = Scene(red=offense("mirage", does=["red-1", "blue-2"]), blue=defense("lizard"))
    scene.game.shift(1, morphed_at, "removed", 1)
    scene.game.add_ship(1, morphed_at, "lizard")
    assert scene.run().totals[1] == total
