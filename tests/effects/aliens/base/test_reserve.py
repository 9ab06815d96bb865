import pytest

from cosmic_tui.engine.model import piles
from tests.kit import Scene, bystander, defense, defense_ally, offense, play

LOW = ["attack-04", "attack-06", "attack-08"]


def reinforcing():
    return offense(hand=["reinforcement-5"], does=["reinforcement-5"])


def test_plays_low_attacks_as_reinforcements():
    blue = defense("reserve", card="attack-01", hand=LOW, does=["reinforce", "attack-04,attack-06"])
    scene = play(red=offense(), blue=blue)
    assert (scene.totals, scene.hand("blue")) == ((14, 15), ["attack-08"])


def test_an_ally_reinforces_again_and_for_either_side():
    does = ["reinforce:offense", "attack-04", "reinforce:defense", "attack-06"]
    scene = play(red=offense(), blue=defense(), green=defense_ally("reserve", hand=LOW, does=does))
    assert scene.totals == (18, 20)


def test_zapped_it_keeps_its_attacks():
    scene = play(
        red=offense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        blue=defense("reserve", card="attack-01", hand=LOW, does=["reinforce"]),
    )
    assert (scene.totals, scene.hand("blue")) == ((14, 5), LOW)


def test_discards_a_negotiate_to_cancel_a_reinforcement():
    scene = play(red=reinforcing(), blue=defense("reserve", hand=["negotiate"], does=["cancel"]))
    assert (scene.totals, scene.hand("red"), scene.hand("blue")) == ((14, 10), [], [])


def test_super_plays_one_attack_up_to_nine():
    hand = ["flare-reserve", "attack-09", "attack-09", "attack-12"]
    scene = play(red=offense(), blue=defense("reserve", hand=hand, does=["flare-reserve"]))
    assert (scene.totals, scene.hand("blue")) == ((14, 19), ["attack-09", "attack-12", hand[0]])


def test_wild_picks_up_a_reinforcement_after_it_has_counted():
    green = bystander(hand=["flare-reserve"], does=["flare-reserve"])
    scene = play(red=reinforcing(), blue=defense(), green=green)
    assert (scene.totals, scene.hand("green")) == ((19, 10), ["flare-reserve", "reinforcement-5"])


def test_wild_leaves_its_players_own_reinforcements():
    red = offense(hand=["reinforcement-5", "flare-reserve"], does=["reinforcement-5"])
    assert "flare-reserve" not in play(red=red, blue=defense()).offered("red")


def test_wild_lasts_for_the_rest_of_the_encounter():
    cards = ["reinforcement-2", "reinforcement-5"]
    green = bystander(hand=["flare-reserve"], does=["flare-reserve"])
    scene = play(red=offense(hand=cards, does=cards), blue=defense(), green=green)
    assert (scene.totals, scene.hand("green")) == ((21, 10), ["flare-reserve", *cards])


@pytest.mark.parametrize(
    ("picks", "taken"),
    [
        ("reinforcement-2", ["reinforcement-2"]),
        ("reinforcement-2,reinforcement-5", ["reinforcement-2", "reinforcement-5"]),
    ],
)
def test_wild_takes_any_of_the_reinforcements_that_are_discarded_unplayed(picks, taken):
    scene = play(
        red=offense(hand=["flare-reserve"], does=["flare-reserve", picks]),
        blue=defense(card=None, hand=["reinforcement-2", "reinforcement-5"]),
        deck=["attack-04"] * 8,
    )
    assert scene.hand("red") == ["flare-reserve", *taken]


def with_a_hoard(red, **blue):
    scene = Scene(red=red, blue=defense("miser", **blue), green=bystander("reserve"))
    scene.power("reserve").holder = scene.seat("blue")
    return scene.run()


def test_reinforces_from_the_hand_and_a_hoard_together():
    does = ["reinforce", "attack-04,attack-05@miser"]
    scene = with_a_hoard(offense(), hand=["attack-04"], sheet=["attack-05", "morph"], does=does)
    assert (scene.totals, scene.pile(piles.sheet("miser"))) == ((14, 19), ["morph"])


def test_cancels_with_a_negotiate_from_a_hoard():
    scene = with_a_hoard(reinforcing(), sheet=["negotiate", "morph"], does=["cancel"])
    assert (scene.totals, scene.pile(piles.sheet("miser"))) == ((14, 10), ["morph"])
