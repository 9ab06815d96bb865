from cosmic_tui.engine.public.terms import REMOVED
from tests.kit import Scene, defense, offense, offense_ally, play


def morphed(scene, colour):
    return sorted(ship.place for ship in scene.view(colour).named_ships if ship.source == "lizard")


def test_winning_ships_morph():
    scene = play(red=offense("lizard", ships=3), blue=defense())
    assert (morphed(scene, "red"), scene.removed("red"), scene.ships("red", "blue-1")) == (
        ["blue-1"] * 3,
        3,
        3,
    )


def test_defenders_morph_and_allies_do_not():
    assert len(morphed(play(red=offense(card="attack-04"), blue=defense("lizard")), "blue")) == 4
    assert not morphed(play(red=offense(), blue=defense(), green=offense_ally("lizard")), "green")


def test_zapped_none_morph():
    scene = play(red=offense("lizard"), blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]))
    assert not morphed(scene, "red")


def test_a_morphed_ship_adds_two_even_without_the_power():
    scene = Scene(red=offense(), blue=defense("lizard", ships=2, warp=18))
    scene.game.add_ship(1, "blue-1", "lizard")
    assert scene.run().totals == (14, 6 + 3 + 2)


def test_it_wins_when_no_normal_ship_is_left():
    scene = Scene(red=offense(card="attack-04"), blue=defense("lizard"))
    for planet in scene.game.system(1)[1:]:
        scene.game.shift(1, planet, REMOVED, 4)
        scene.game.add_ship(1, planet, "lizard")
    assert scene.run().winners == ["blue"]


def test_super_morphs_two_more():
    scene = play(
        red=offense("lizard", ships=1, hand=["flare-lizard"], does=["flare-lizard", "red-4,red-5"]),
        blue=defense(),
    )
    assert morphed(scene, "red") == ["blue-1", "red-4", "red-5"]


def test_wild_doubles_later_reinforcements():
    scene = play(
        red=offense(
            hand=["flare-lizard", "reinforcement-2", "reinforcement-3"],
            does=["reinforcement-2", "flare-lizard", "reinforcement-3"],
        ),
        blue=defense(),
    )
    assert scene.totals == (14 + 2 + 6, 10)


def test_wild_adds_one_to_a_kicker():
    scene = play(
        red=offense(hand=["flare-lizard", "kicker-2"], does=["kicker-2", "flare-lizard:kick"]),
        blue=defense(),
    )
    assert scene.totals == (34, 10)


def test_a_flagship_is_a_normal_ship_and_morphs_too():
    scene = play(red=offense("lizard", ships=3), blue=defense(), variants=["flagship"])
    assert len(morphed(scene, "red")) == 3
