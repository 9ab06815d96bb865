import pytest

from tests.kit import bystander, defense, offense, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def stung(ships=4, hand=(), does=("power:green",), red=None, green=None, **rest):
    return play(
        red=offense(card="attack-20", **red or {}),
        blue=defense("sting", ships=ships, hand=list(hand), does=list(does)),
        green=green or bystander(),
        **rest,
    )


def test_another_loses_half_rounded_down_and_takes_a_card_for_each():
    scene = stung(5, ["attack-04"] * 3)
    assert (scene.warp("blue"), scene.warp("green"), scene.hand("green")) == (
        3,
        2,
        ["attack-04"] * 2,
    )


def test_the_deck_makes_up_for_a_short_hand():
    assert stung(hand=["attack-04"], deck=["attack-30"]).hand("green") == ["attack-04", "attack-30"]


def test_the_substitute_may_take_fewer():
    assert stung(green=bystander(does=["0"])).hand("green") == []


def test_saved_ships_earn_the_substitute_nothing():
    scene = stung(green=bystander("zombie"))
    assert (scene.warp("blue"), scene.warp("green"), scene.hand("green")) == (2, 0, [])


def test_zapped_it_loses_them_all():
    scene = stung(red=ZAP)
    assert (scene.warp("blue"), scene.warp("green")) == (4, 0)


@pytest.mark.parametrize(
    ("ships", "does"), [(4, ["power:green", "flare-sting"]), (1, ["flare-sting:green"])]
)
def test_super_passes_on_all(ships, does):
    scene = stung(ships, ["flare-sting"], does)
    assert (scene.warp("blue"), scene.warp("green")) == (0, ships)


def test_wild_pays_compensation_to_another():
    scene = play(
        red=offense(hand=["flare-sting", "attack-04"], does=["flare-sting:green"]),
        blue=defense(card="negotiate"),
        green=bystander(),
    )
    assert (scene.hand("blue"), scene.hand("green")) == ([], ["attack-04", "flare-sting"])
