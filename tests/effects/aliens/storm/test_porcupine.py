from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, defense, defense_ally, offense, play

JUNK = ["attack-01"] * 6


def test_by_default_it_discards_just_enough_to_win():
    scene = play(red=offense(), blue=defense("porcupine", hand=JUNK, does=["power"]))
    assert (scene.totals, len(scene.hand("blue"))) == ((14, 14), 2)


def test_an_ally_may_subtract():
    scene = play(
        red=offense(),
        blue=defense(),
        green=defense_ally(
            "porcupine", ships=1, hand=JUNK, does=["power", "attack-01,attack-01", "subtract"]
        ),
    )
    assert scene.totals == (14, 9)


def test_not_while_it_is_winning():
    assert play(red=offense("porcupine", hand=JUNK), blue=defense()).offered("red") == set()


def test_zapped_it_keeps_its_cards():
    scene = play(red=offense(**ZAP), blue=defense("porcupine", hand=JUNK, does=["power"]))
    assert (scene.totals, scene.hand("blue")) == ((14, 10), JUNK)


def test_wild_adds_one_for_each_card_shown_and_for_itself():
    scene = play(red=offense(), blue=defense(**playing("flare-porcupine", hand=JUNK)))
    assert (scene.totals, len(scene.hand("blue"))) == ((14, 17), 7)


def test_super_makes_each_card_three():
    scene = play(
        red=offense(),
        blue=defense(
            "porcupine", hand=[*JUNK, "flare-porcupine"], does=["power", "flare-porcupine"]
        ),
    )
    assert scene.totals == (14, 16)


def test_super_cannot_be_among_the_cards_that_it_strengthens():
    hand = ["attack-01", "attack-04", "flare-porcupine"]
    scene = Scene(red=offense(), blue=defense("porcupine", hand=hand, does=["power", hand[-1]]))
    assert [option.id for option in scene.until("porcupine.which").options] == hand[:-1]
