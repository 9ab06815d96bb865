from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import defense, defense_ally, offense, offense_ally, play


def test_it_robs_everyone_on_the_other_side():
    scene = play(
        red=offense("outlaw", does=["power"]),
        blue=defense(hand=["attack-06"]),
        green=defense_ally(hand=["morph"]),
        yellow=offense_ally(hand=["negotiate"]),
    )
    assert scene.hand("red") == ["attack-06", "morph"]


def test_zapped_it_robs_nobody():
    assert play(red=offense("outlaw", does=["power"]), blue=defense(**ZAP)).hand("red") == []


def test_wild_robs_a_winner():
    scene = play(
        red=offense(hand=["morph"]),
        blue=defense(),
        green=defense_ally(ships=1, **playing("flare-outlaw:red")),
    )
    assert scene.hand("green") == ["flare-outlaw", "morph"]


def test_super_keeps_the_allies_from_landing():
    scene = play(
        red=offense(), blue=defense("outlaw", **playing("flare-outlaw")), green=offense_ally()
    )
    assert (scene.score("red"), scene.score("green"), scene.warp("green")) == (1, 0, 0)
