from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play

SHEET = piles.aboard("tyrant")


def holding(colour, count, **written):
    scene = Scene(**written)
    scene.game.shift(scene.seat(colour), f"{colour}-2", SHEET, count)
    return scene.run()


def test_a_win_with_an_attack_captures_one_ship_of_each_loser():
    scene = play(red=offense("tyrant"), blue=defense(), green=defense_ally(ships=2))
    assert [(scene.ships(each, SHEET), scene.warp(each)) for each in ("blue", "green")] == [
        (1, 3),
        (1, 1),
    ]


def test_zapped_it_captures_none():
    assert play(red=offense("tyrant"), blue=defense(**ZAP)).warp("blue") == 4


def test_an_offense_discards_for_each_captive():
    scene = holding("red", 2, red=offense(hand=["attack-10"] * 3), blue=defense("tyrant"))
    assert len(scene.hand("red")) == 1


def test_an_offense_left_without_a_card_has_no_encounter():
    assert holding("red", 1, red=offense(), blue=defense("tyrant")).outcome == "none"


def test_the_defenses_captives_add_to_the_attack():
    assert holding("blue", 2, red=offense("tyrant"), blue=defense()).totals == (16, 10)


def test_captives_go_to_the_warp_in_place_of_defenders():
    scene = holding(
        "green", 3, red=offense(), blue=defense("tyrant", does=["instead"]), green=bystander()
    )
    assert (scene.warp("green"), scene.warp("blue"), scene.ships("blue", "blue-1")) == (3, 1, 3)


def test_captives_can_be_freed_in_a_deal():
    terms = ["favour:0:1:tyrant", "colony:1:0:blue-2"]
    scene = holding(
        "blue",
        2,
        red=offense("tyrant", card="negotiate"),
        blue=defense(card="negotiate"),
        answers={"ask.deal": [terms, terms]},
    )
    assert (scene.outcome, scene.ships("blue", SHEET), scene.warp("blue")) == ("deal", 1, 0)


def test_wild_robs_those_who_lost_ships_in_resolution():
    scene = play(
        red=offense(hand=["negotiate"]),
        blue=defense(hand=["morph"]),
        green=offense_ally(**playing("flare-tyrant")),
        yellow=defense_ally(hand=["plague"]),
    )
    assert scene.hand("green") == ["flare-tyrant", "morph", "plague"]


def test_super_captures_from_the_warp():
    scene = Scene(
        red=offense("tyrant", **playing("flare-tyrant")),
        blue=defense(warp=2),
        green=bystander(warp=1),
        start="regroup",
    ).run(Phase.DESTINY)
    assert (scene.ships("blue", SHEET), scene.ships("green", SHEET), scene.warp("blue")) == (
        1,
        1,
        1,
    )
