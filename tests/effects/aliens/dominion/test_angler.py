import pytest

from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play


def test_it_takes_the_named_card_from_an_opposing_ally():
    scene = play(
        red=offense("angler", does=["power:green", "attack-40"]),
        blue=defense(),
        green=defense_ally(hand=["attack-40"], warp=4),
    )
    assert (scene.hand("red"), scene.hand("green")) == (["attack-40"], [])


def test_a_miss_draws_a_card():
    scene = play(
        red=offense("angler", does=["power", "negotiate", "power"]),
        blue=defense(hand=["crooked-deal"]),
        deck=["attack-04"],
        unused=True,
    )
    assert (scene.hand("red"), scene.unused("red")) == (["attack-04"], ["power"])


def test_drawing_the_named_card_earns_one_more_try():
    scene = play(
        red=offense("angler", does=["power", "attack-04"] * 3),
        blue=defense(),
        deck=["attack-04"] * 3,
        unused=True,
    )
    assert scene.hand("red") == ["attack-04"] * 2


def test_zapped_it_catches_nothing():
    assert not play(
        red=offense("angler", does=["power", "attack-06"]),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
    ).hand("red")


@pytest.mark.parametrize(("answer", "flare_with"), [("yes", "green"), ("no", "red")])
def test_wild_buys_the_card_or_takes_one_at_random(answer, flare_with):
    scene = play(
        red=offense(hand=["flare-angler"], does=["flare-angler", "attack-04"]),
        blue=defense(),
        green=bystander(hand=["attack-04"]),
        answers={"green angler.trade": [[answer]], "angler.whose": [["green"]] * (answer == "no")},
    )
    assert "attack-04" in scene.hand("red")
    assert "flare-angler" in scene.hand(flare_with)


def test_super_fishes_as_an_ally():
    scene = play(
        red=offense(),
        blue=defense(hand=["attack-40"]),
        green=offense_ally("angler", hand=["flare-angler"], does=["flare-angler", "attack-40"]),
    )
    assert scene.hand("green") == ["attack-40", "flare-angler"]


def test_by_default_it_does_not_fish_for_a_card_that_it_holds():
    red = offense("angler", hand=["attack-40"], does=["angler:blue"])
    assert Scene(red=red, blue=defense()).until("angler.name").default == ["attack-30"]
