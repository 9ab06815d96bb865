import pytest

from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play


def rewards(scene):
    return [each["n"] for each in scene.logged("log.rewards")]


def test_a_reward_for_each_opposing_ship_in_the_warp():
    scene = play(
        red=offense("ghoul", card="attack-40"), blue=defense(ships=3), green=defense_ally(ships=2)
    )
    assert len(scene.hand("red")) == 5


@pytest.mark.parametrize("answer", ["cosmic-zap", "ionic-gas"])
def test_zapped_or_gassed(answer):
    assert not rewards(play(red=offense("ghoul"), blue=defense(hand=[answer], does=[answer])))


def test_captured_and_eradicated_ships_are_no_meal():
    assert not rewards(play(red=offense("ghoul"), blue=defense(), green=offense_ally("fungus")))
    void = offense_ally("void", hand=["flare-void"], does=["flare-void"])
    assert not rewards(play(red=offense("ghoul"), blue=defense(), green=void))


def test_ships_lost_to_a_plague_are_no_meal():
    scene = play(
        red=offense("ghoul", hand=["plague"], does=["plague:blue"]),
        blue=defense(ships=1, hand=["attack-06"]),
        start="regroup",
    )
    assert (scene.warp("blue"), rewards(scene)) == (4, [1])


def test_the_reward_deck_is_open_to_it():
    scene = Scene(red=offense("ghoul"), blue=defense(), variants=["reward-deck"])
    assert "reward" in [option.id for option in scene.until("ask.rewards").options]


@pytest.mark.parametrize(("leader", "count"), [(None, 4), ("cudgel", 8)])
def test_super_feasts_as_an_ally(leader, count):
    ghoul = offense_ally("ghoul", hand=["flare-ghoul"], does=["flare-ghoul"])
    assert rewards(play(red=offense(leader), blue=defense(), green=ghoul)) == [count]


def test_wild_counts_players_even_for_macron():
    scene = play(
        red=offense("macron", card="attack-40", hand=["flare-ghoul"], does=["flare-ghoul"]),
        blue=defense(),
        green=defense_ally(),
    )
    assert rewards(scene) == [2]


def test_healed_ships_have_been_in_the_warp():
    scene = play(red=offense("ghoul"), blue=defense(), green=bystander("healer", does=["power"]))
    assert (scene.warp("blue"), len(scene.hand("red"))) == (0, 4)
