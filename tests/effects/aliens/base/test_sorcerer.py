import pytest

from tests.kit import bystander, defense, defense_ally, offense, play

FLARE = {"hand": ["flare-sorcerer"], "does": ["flare-sorcerer"]}


def test_swaps_the_cards():
    assert play(red=offense("sorcerer", does=["power"]), blue=defense()).totals == (10, 14)


def test_swaps_a_card_that_oracle_has_seen():
    assert play(red=offense("sorcerer", does=["power"]), blue=defense("oracle")).totals == (10, 14)


def test_zapped_it_swaps_nothing():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=offense("sorcerer", does=["power"]), blue=blue).totals == (14, 10)


def test_super_swaps_as_an_ally():
    scene = play(red=offense(), blue=defense(), green=defense_ally("sorcerer", ships=1, **FLARE))
    assert scene.totals == (10, 15)


@pytest.mark.parametrize("watcher", ["sorcerer", None])
def test_wild_swaps_the_powers_for_good_and_leaves_the_hand(watcher):
    scene = play(red=offense("human", **FLARE), blue=defense("virus"), green=bystander(watcher))
    assert (scene.totals, scene.aliens("red"), scene.aliens("blue")) == (
        (40, 14),
        ["virus"],
        ["human"],
    )
    assert "flare-sorcerer" in (scene.hand("green") if watcher else scene.discards)


def test_wild_cannot_be_played_while_sorcerer_is_a_main_player():
    assert not play(red=offense(hand=["flare-sorcerer"]), blue=defense("sorcerer")).offered("red")


def test_clone_takes_back_only_the_card_that_it_revealed():
    red = offense("sorcerer", card="attack-04", does=["power"])
    scene = play(red=red, blue=defense("clone", card="attack-40", does=["power"]))
    assert scene.hand("blue") == ["attack-04"]


def test_filch_takes_only_the_card_that_sorcerer_revealed():
    red = offense("sorcerer", card="attack-04", does=["power"])
    scene = play(red=red, blue=defense("filch", card="attack-40", does=["power"]))
    assert scene.hand("blue") == ["attack-40"]
