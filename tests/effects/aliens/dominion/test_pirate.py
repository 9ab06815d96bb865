import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play

HOLD = "aboard:pirate"


def test_ships_that_go_home_capture_as_many():
    scene = play(red=offense("pirate", does=["power", "3"]), blue=defense())
    assert (scene.ships("blue", HOLD), scene.warp("blue"), scene.ships("red", "blue-1")) == (
        3,
        1,
        1,
    )


def test_they_earn_no_rewards():
    scene = play(red=offense(), blue=defense(), green=defense_ally("pirate", does=["power", "3"]))
    assert (scene.ships("red", HOLD), len(scene.hand("green"))) == (3, 1)


def test_zapped():
    assert (
        play(
            red=offense("pirate", does=["power"]),
            blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        ).warp("blue")
        == 4
    )


def holding(*does, green):
    scene = Scene(
        red=offense("pirate", does=list(does)), blue=defense(), green=green, start="regroup"
    )
    scene.game.shift(2, "warp", HOLD, 5)
    return scene.run(Phase.DESTINY)


def test_four_captives_buy_four_rewards():
    scene = holding("cash", green=bystander(warp=5))
    assert (scene.warp("green"), scene.ships("green", HOLD), len(scene.hand("red"))) == (4, 1, 5)


@pytest.mark.parametrize(
    ("answer", "held", "score", "hand"), [("yes", 2, 1, []), ("no", 5, 0, ["quash"])]
)
def test_a_ransom(answer, held, score, hand):
    scene = holding(
        "ransom", "3", answer, green=bystander(warp=5, hand=["quash"], does=["quash", "yes"])
    )
    assert (
        scene.ships("green", HOLD),
        scene.score("red"),
        scene.hand("green"),
        scene.warp("green"),
    ) == (held, score, hand, 0)


def test_wild_takes_rewards_from_the_main_player():
    scene = play(
        red=offense(),
        blue=defense(hand=["quash"]),
        green=defense_ally(hand=["flare-pirate"], does=["flare-pirate"]),
    )
    assert (scene.hand("blue"), len(scene.hand("green"))) == ([], 5)


def test_super_captures_two_for_one():
    scene = play(
        red=offense("pirate", hand=["flare-pirate"], does=["power", "flare-pirate", "4"]),
        blue=defense(),
    )
    assert (scene.ships("blue", HOLD), scene.ships("red", "blue-1")) == (4, 2)


def test_no_ship_goes_home_for_those_that_void_erases():
    scene = play(
        red=offense("void"), blue=defense(), green=offense_ally("pirate", does=["power", "3"])
    )
    assert (scene.removed("blue"), scene.ships("blue", HOLD)) == (4, 0)
    assert scene.ships("green", "blue-1") == 4
