from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, defense, defense_ally, offense, offense_ally, play


def test_the_offense_launches_from_the_warp_up_to_four():
    scene = play(red=offense("wormhole", warp=6, does=["power"]), blue=defense())
    assert (scene.totals, scene.warp("red")) == ((14, 10), 2)


def test_a_main_player_allows_an_ally_the_same():
    scene = play(
        red=offense(card="attack-04"),
        blue=defense("wormhole", does=["power"]),
        green=defense_ally(ships=2, warp=2),
    )
    assert scene.logged("log.retrieves") == [{"who": 2, "n": 2}] and len(scene.hand("green")) == 2


def test_an_ally_needs_no_ship_on_a_colony():
    scene = Scene(
        red=offense("wormhole", does=["power"]),
        blue=defense(),
        green=offense_ally(ships=2, warp=18),
    )
    for planet in scene.game.colonies(2):
        scene.game.shift(2, planet, "warp", 1)
    assert scene.run().ships("green", "blue-1") == 2


def test_zapped_the_warp_is_shut():
    assert (
        play(red=offense("wormhole", warp=6, does=["power"]), blue=defense(**ZAP)).warp("red") == 6
    )


def test_wild_doubles_the_ships_from_the_warp():
    scene = play(
        red=offense(),
        blue=defense(),
        green=offense_ally(ships=3, warp=5, **playing("flare-wormhole")),
    )
    assert (scene.totals, scene.warp("green")) == ((20, 10), 2)


def test_super_adds_four_from_the_warp():
    scene = play(red=offense(), blue=defense("wormhole", warp=5, **playing("flare-wormhole:blue")))
    assert (scene.totals, scene.warp("blue")) == ((14, 14), 1)
