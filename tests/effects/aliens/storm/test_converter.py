from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import defense, defense_ally, offense, offense_ally, play

JUNK = ["attack-01", "attack-04"]


def test_each_discard_saves_a_ship_to_another_colony():
    scene = play(
        red=offense(), blue=defense("converter", hand=JUNK, does=["power", "attack-01,attack-04"])
    )
    assert (scene.warp("blue"), scene.ships("blue", "blue-1"), scene.hand("blue")) == (2, 0, [])


def test_zapped_it_saves_none():
    scene = play(red=offense(**ZAP), blue=defense("converter", hand=JUNK, does=["power"]))
    assert (scene.warp("blue"), scene.hand("blue")) == (4, JUNK)


def test_a_card_in_place_of_a_retrieval():
    scene = play(
        red=offense("converter", warp=2, does=["power"]),
        blue=defense(),
        start="regroup",
        deck=["attack-40"],
    )
    assert (scene.warp("red"), scene.hand("red")) == (2, ["attack-40"])


def test_an_empty_warp_brings_no_card():
    assert play(red=offense("converter"), blue=defense(), start="regroup").offered("red") == set()


def test_wild_makes_every_winner_discard():
    scene = play(
        red=offense(hand=JUNK),
        blue=defense(),
        green=defense_ally(ships=1, **playing("flare-converter")),
        yellow=offense_ally(hand=JUNK),
    )
    assert (len(scene.hand("red")), len(scene.hand("yellow"))) == (1, 1)


def test_super_turns_discards_into_ships_and_cards():
    scene = play(
        red=offense(
            "converter", warp=3, **playing("flare-converter", "attack-01,attack-04", "1", hand=JUNK)
        ),
        blue=defense(),
        deck=["attack-40"],
    )
    assert (scene.warp("red"), scene.hand("red")) == (2, ["attack-40", "flare-converter"])
