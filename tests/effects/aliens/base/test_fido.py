import pytest

from tests.kit import Scene, bystander, defense, offense, play


def fetching(*does, answer="yes", **fields):
    green = bystander("fido", does=["power", "attack-10", "blue", *does], **fields)
    return play(red=offense(), blue=defense(does=[answer]), green=green, deck=["attack-40"])


@pytest.mark.parametrize(
    ("treat", "hand", "warp"), [("draw", ["attack-40"], 1), ("retrieve", [], 0), ("nothing", [], 1)]
)
def test_an_accepted_card_earns_a_card_or_a_ship(treat, hand, warp):
    scene = fetching(treat, warp=1)
    assert (scene.hand("blue"), scene.hand("green")) == (["attack-10"], hand)
    assert scene.warp("green") == warp


@pytest.mark.parametrize("keep", ["yes", "no"])
def test_a_refused_card_is_kept_or_discarded(keep):
    scene = fetching(keep, answer="no")
    assert "attack-10" in (scene.hand("green") if keep == "yes" else scene.discards)


def test_cannot_fetch_what_fodder_threw_in():
    scene = play(
        red=offense(),
        blue=defense("fodder", hand=["attack-08"], does=["power", "attack-08"]),
        green=bystander("fido", does=["power"]),
    )
    [asked] = [each for each in scene.asked if each.prompt.key == "fido.fetch"]
    assert [option.id for option in asked.options] == ["attack-06", "attack-10"]


def test_cannot_fetch_a_card_that_a_power_added():
    scene = Scene(
        red=offense("chosen", does=["power", "attack-20", "add"]),
        blue=defense(),
        green=bystander("fido", does=["power"]),
        deck=["attack-20", "attack-04", "attack-04"],
    )
    assert [each.id for each in scene.until("fido.fetch").options] == ["attack-06", "attack-10"]


def test_zapped():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert not play(red=offense("fido", does=["power"]), blue=blue).logged("fido.fetches")


def test_super_offers_each_card_in_turn():
    does = ["power", "flare-fido", "attack-06,attack-10", "attack-06", "red", "draw", "blue"]
    scene = play(
        red=offense(does=["yes"]),
        blue=defense(does=["yes"]),
        green=bystander("fido", hand=["flare-fido"], does=does),
    )
    assert (scene.hand("red"), scene.hand("blue")) == (["attack-06"], ["attack-10"])
    assert len(scene.hand("green")) == 3


def test_wild_foists_the_top_discard_and_draws():
    red = offense(hand=["flare-fido"], does=["flare-fido"])
    scene = play(red=red, blue=defense(), discard=["attack-01", "morph"], deck=["attack-40"])
    assert (scene.hand("red"), scene.hand("blue")) == (["attack-40", "flare-fido"], ["attack-01"])
