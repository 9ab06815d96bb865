import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play


def joy(green, red=None, blue=None):
    red = red or offense("love", hand=["quash"], warp=3, does=["quash"])
    blue = blue or defense(hand=["plague"], warp=2)
    return Scene(red=red, blue=blue, green=green, start="start-turn").run(Phase.REGROUP)


def test_if_all_match_it_collects_the_cards_and_they_free_their_ships():
    scene = joy(bystander(hand=["ionic-gas"], does=["ionic-gas"]))
    assert scene.hand("red") == ["attack-10", "ionic-gas", "plague", "quash"]
    assert (scene.warp("blue"), scene.warp("red")) == (0, 3)


def test_it_settles_with_one_who_does_not_match():
    scene = joy(bystander(hand=["negotiate"], does=["negotiate"]))
    assert (scene.ships("red", "green-1"), scene.warp("red"), scene.hand("red")) == (
        3,
        0,
        ["attack-10"],
    )


def test_zapped():
    scene = joy(bystander(), blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]))
    assert (scene.warp("red"), scene.hand("red")) == (3, ["attack-10", "quash"])


def test_super_only_shows_the_card():
    scene = joy(
        bystander(),
        offense("love", hand=["quash", "flare-love"], warp=3, does=["flare-love", "quash"]),
    )
    assert (scene.score("red"), scene.hand("red")) == (1, ["attack-10", "flare-love", "quash"])


@pytest.mark.parametrize(("answer", "gained"), [("yes", "attack-12"), ("no", "attack-01")])
def test_wild_gets_a_discard_or_a_reward(answer, gained):
    scene = play(
        red=offense(card="attack-20", hand=["flare-love"], does=["flare-love"]),
        blue=defense(card="attack-12", hand=["attack-12"], does=[answer]),
        deck=["attack-01"],
    )
    assert scene.hand("red") == [gained, "flare-love"]
