import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, bystander, defense, defense_ally, offense, play


def whirled(way):
    return Scene(
        red=offense("dervish", does=[f"power:{way}"]),
        blue=defense(),
        yellow=bystander(hand=["morph"]),
        green=defense_ally(hand=["attack-20"]),
    ).run(Phase.PLANNING)


@pytest.mark.parametrize(
    ("way", "cards"),
    [
        ("clockwise", ["attack-20", "attack-10", "attack-06"]),
        ("counterclockwise", ["attack-06", "attack-20", "attack-10"]),
    ],
)
def test_hands_go_round_those_in_the_encounter(way, cards):
    scene = whirled(way)
    assert [scene.hand(each) for each in ("red", "blue", "green")] == [[card] for card in cards]
    assert scene.hand("yellow") == ["morph"]


def test_zapped_they_stay():
    assert play(red=offense("dervish", does=["power"]), blue=defense(**ZAP)).totals == (14, 10)


def test_wild_swaps_hands_with_anyone():
    scene = play(
        red=offense(),
        blue=defense(**playing("flare-dervish:green")),
        green=bystander(hand=["attack-20"]),
    )
    assert (scene.totals, scene.hand("green"), scene.hand("blue")) == (
        (14, 24),
        ["attack-06"],
        ["flare-dervish"],
    )


def test_super_gains_a_colony_when_it_is_passed():
    scene = play(
        red=offense("dervish", does=["power", "flare-dervish", "blue-3"]),
        blue=defense(hand=["flare-dervish"]),
    )
    assert scene.ships("red", "blue-3") and "flare-dervish" in scene.discards
