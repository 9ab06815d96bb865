from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, bystander, defense, offense, play


def test_the_beaten_ships_settle_in_the_offenses_system():
    scene = play(red=offense(), blue=defense("sneak", does=["power", "red-3"]))
    assert (scene.ships("blue", "red-3"), scene.warp("blue"), scene.score("red")) == (4, 0, 1)


def test_it_works_without_home_colonies_and_earns_no_compensation():
    empty = dict.fromkeys(["blue-2", "blue-3", "blue-4"], 0)
    scene = play(
        red=offense(hand=["morph"]),
        blue=defense("sneak", card="negotiate", colonies=empty, does=["power"]),
    )
    assert (scene.score("blue"), scene.hand("blue")) == (1, [])


def test_removed_ships_cannot_slip_away():
    scene = play(red=offense("void"), blue=defense("sneak"))
    assert (scene.removed("blue"), scene.offered("blue")) == (4, set())


def test_zapped_they_go_to_the_warp():
    assert play(red=offense(**ZAP), blue=defense("sneak", does=["power"])).warp("blue") == 4


def test_wild_picks_from_the_offenses_hand():
    scene = play(
        red=offense(hand=["attack-01", "attack-40"]), blue=defense(**playing("flare-sneak"))
    )
    assert scene.hand("blue") == ["attack-40", "flare-sneak"]


def test_wild_can_wait_for_the_compensation():
    scene = Scene(
        red=offense(hand=["attack-01"] * 3),
        blue=defense(card="negotiate", ships=1, hand=["flare-sneak"]),
    )
    scene.answer(scene.until("Collected"), "flare-sneak")
    assert scene.run().hand("red") == ["attack-01"]


def test_super_founds_two_colonies_and_goes_to_another_player():
    scene = play(
        red=offense(),
        blue=defense(
            "sneak", hand=["flare-sneak"], does=["power", "flare-sneak", "red-1", "1", "red-2"]
        ),
        green=bystander(),
        answers={"ask.give-flare": [["red"]]},
    )
    assert (scene.ships("blue", "red-1"), scene.ships("blue", "red-2")) == (1, 3)
    assert scene.hand("red") == ["flare-sneak"]


def test_ships_that_a_card_holds_in_place_are_lost_after_all():
    scene = play(
        red=offense("gorgon", colonies={"blue-1": 1}),
        blue=defense("sneak", does=["power", "red-3"]),
    )
    assert (scene.warp("blue"), scene.score("blue")) == (4, 0)
