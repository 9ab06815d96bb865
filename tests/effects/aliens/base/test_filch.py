import pytest

from cosmic_tui.engine.model import piles
from tests.kit import bystander, defense, offense, play

CLASSIC = "flare-filch-classic"


def test_takes_the_opponents_card():
    scene = play(red=offense("filch", does=["power"]), blue=defense())
    assert (scene.hand("red"), scene.discards) == (["attack-06"], ["attack-10"])


def test_takes_the_card_that_the_opponent_ended_up_with():
    blue = defense("chosen", does=["power", "attack-20", "replace"])
    scene = play(red=offense("filch", does=["power"]), blue=blue, deck=["attack-20"])
    assert scene.hand("red") == ["attack-20"]


@pytest.mark.parametrize("alien", ["clone", "gambler"])
def test_cannot_take_a_card_that_was_never_discarded(alien):
    scene = play(
        red=offense("filch"),
        blue=defense(alien, does=["power"]),
        answers={"gambler.challenge": [["no"]] * (alien == "gambler")},
    )
    assert not scene.offered("red")


def test_zapped():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=offense("filch", does=["power"]), blue=blue).hand("red") == []


@pytest.mark.parametrize("flare", ["flare-filch", CLASSIC])
def test_super_takes_either_card_from_outside(flare):
    green = bystander("filch", hand=[flare], does=[flare, "attack-06"])
    assert play(red=offense(), blue=defense(), green=green).hand("green") == ["attack-06", flare]


@pytest.mark.parametrize("card", ["emotion-control", "flare-human"])
def test_wild_steals_a_card_for_a_negotiate(card):
    green = bystander(hand=["flare-filch", "negotiate"], does=["flare-filch"])
    scene = play(red=offense(hand=[card], does=[card]), blue=defense(), green=green)
    assert (scene.totals, scene.hand("green")) == ((14, 10), sorted([card, "flare-filch"]))
    assert "negotiate" in scene.discards


def test_wild_needs_a_negotiate():
    red = offense(hand=["flare-human"], does=["flare-human"])
    assert not play(red=red, blue=defense(hand=["flare-filch"])).offered("blue")


@pytest.mark.parametrize(
    ("target", "watched", "gained", "warp"),
    [
        ("deck", "warp", ["attack-20"], 2),
        ("discards", "deck", ["attack-40"], 2),
        ("warp", "discards", [], 1),
        ("deck", "deck", [], 3),
    ],
)
def test_classic_wild_steals_unless_the_neighbour_guesses(target, watched, gained, warp):
    scene = play(
        red=offense(does=[watched]),
        blue=defense(),
        green=bystander(warp=2, hand=[CLASSIC], does=[CLASSIC, target]),
        deck=["attack-20"],
        discard=["attack-04", "attack-40"],
    )
    assert (scene.hand("green"), scene.warp("green")) == ([*gained, CLASSIC], warp)


def test_wild_can_be_paid_for_from_a_hoard():
    scene = play(
        red=offense(
            "miser", sheet=["negotiate", "morph"], hand=["flare-filch"], does=["flare-filch"]
        ),
        blue=defense(hand=["emotion-control"], does=["emotion-control"]),
    )
    assert scene.hand("red") == ["emotion-control", "flare-filch"]
    assert scene.pile(piles.sheet("miser")) == ["morph"]
