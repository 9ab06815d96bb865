from cosmic_tui.engine.model import piles
from tests.kit import Scene, bystander, defense, offense, play


def test_it_starts_with_twice_the_ships():
    scene = Scene(red=offense("symbiote"), blue=defense())
    assert [scene.ships("red", planet) for planet in scene.game.system(0)] == [8] * 5


def test_thirty_two_with_four_planets():
    assert (
        play(red=offense("symbiote"), blue=defense(), variants=["four-planets"]).game.fleet_size(0)
        == 32
    )


def test_it_cannot_be_swapped():
    assert play(red=offense("changeling"), blue=defense("symbiote")).aliens("blue") == ["symbiote"]


def test_wild_retrieves_in_another_players_regroup_and_is_the_encounters_flare():
    scene = play(
        red=offense(warp=2, hand=["flare-symbiote"]),
        blue=defense(
            card="attack-40",
            warp=2,
            hand=["flare-symbiote", "flare-mercenary"],
            does=["flare-symbiote"],
        ),
        start="regroup",
    )
    assert (scene.warp("blue"), scene.offered("red"), scene.offered("blue")) == (
        1,
        set(),
        {"flare-symbiote"},
    )


def rescuing(red=None, **more):
    return Scene(
        red=red or offense(),
        blue=defense(),
        green=bystander("symbiote", hand=["flare-symbiote"], does=["flare-symbiote"], **more),
        start="regroup",
    )


def test_super_rescues_from_everywhere_and_cannot_be_cancelled():
    scene = rescuing(offense(hand=["card-zap", "cosmic-zap"]), warp=40)
    scene.game.shift(2, "warp", "removed", 5)
    scene.game.shift(2, "warp", piles.held_by(0), 5)
    scene.run()
    assert [scene.ships("green", planet) for planet in scene.game.system(2)] == [8] * 5
    assert not scene.offered("red")
    assert "flare-symbiote" in scene.discards


def test_super_rescues_eight_for_each_planet_that_is_left():
    scene = rescuing(warp=40)
    del scene.game.state.planets["green-5"]
    scene.game.index_board()
    assert scene.run().warp("green") == 8


def test_super_does_not_keep_it_beside_filth():
    scene = rescuing(offense("filth", colonies={"green-1": 1}), warp=40).run()
    assert (scene.ships("green", "green-1"), scene.warp("green")) == (0, 0)
