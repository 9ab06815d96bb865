from cosmic_tui.engine.actions import planets
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.pauses import with_defaults
from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, defense, defense_ally, offense, offense_ally, play


def test_a_beaten_offense_loses_one_ship_and_the_rest_go_home():
    scene = play(red=offense("bulwark"), blue=defense(card="attack-20"))
    assert (scene.warp("red"), scene.score("red")) == (1, 0)


def test_beaten_defenders_stay_on_the_planet():
    scene = play(red=offense(), blue=defense("bulwark"))
    assert (scene.warp("blue"), scene.ships("blue", "blue-1"), scene.score("red")) == (1, 3, 1)


def test_any_other_loss_is_cut_to_one():
    scene = play(red=offense(card="negotiate"), blue=defense("bulwark", card="negotiate"))
    assert (scene.warp("red"), scene.warp("blue")) == (3, 1)


def test_zapped_it_loses_them_all():
    assert play(red=offense(**ZAP), blue=defense("bulwark")).warp("blue") == 4


def test_ships_that_cannot_stay_all_go():
    scene = Scene(red=offense(), blue=defense("bulwark"))
    with_defaults(planets.move_planet(Context(scene.game, 0), "blue-2", 0))
    assert scene.warp("blue") == 4


def test_wild_sends_the_rest_to_other_colonies():
    scene = play(red=offense(), blue=defense(**playing("flare-bulwark")))
    assert (scene.warp("blue"), scene.ships("blue", "blue-1")) == (1, 0)


def test_super_picks_the_compensation():
    scene = play(
        red=offense(
            "bulwark", **playing("flare-bulwark", "attack-04", hand=["attack-40", "attack-04"])
        ),
        blue=defense(card="negotiate", ships=1),
    )
    assert scene.hand("blue") == ["attack-04"]


def test_super_picks_a_random_discard():
    scene = play(
        red=offense("bulwark", **playing("flare-bulwark", "attack-40", hand=["attack-40"])),
        blue=defense(**playing("flare-hate")),
    )
    assert (scene.hand("red"), scene.discards[0]) == (["flare-bulwark"], "attack-40")


def test_ships_that_are_saved_in_the_gate_go_home_even_before_the_outcome():
    scene = play(
        red=offense(),
        blue=defense(),
        green=offense_ally("bulwark"),
        yellow=defense_ally("patriot", ships=3, hand=["flare-patriot"], does=["flare-patriot"]),
    )
    assert (scene.warp("green"), scene.ships("green", "blue-1"), scene.totals) == (1, 1, (15, 13))
