import pytest

from tests.kit import defense, defense_ally, offense, offense_ally, play


def raker(*does, hand=()):
    return defense("muckraker", hand=["attack-08", *hand], does=["power", *does])


@pytest.mark.parametrize(
    ("held", "lands"), [("attack-09", 1), ("quash", 1), ("attack-08", 0), ("negotiate", 0)]
)
def test_an_ally_bribes_or_goes_home(held, lands):
    scene = play(red=offense(), blue=raker(), green=offense_ally(hand=[held]))
    assert (scene.score("red"), scene.score("green"), scene.hand("blue"), scene.warp("green")) == (
        1,
        lands,
        [held] * lands,
        0,
    )


def test_a_defensive_ally_loses_its_rewards():
    assert not play(red=offense(card="attack-01"), blue=raker(), green=defense_ally()).hand("green")


@pytest.mark.parametrize(("shielded", "lands"), [("green", 1), ("none", 0)])
def test_its_main_player_may_shield_an_ally(shielded, lands):
    scene = play(
        red=offense(does=[shielded]),
        blue=defense(),
        green=offense_ally(),
        yellow=offense_ally("muckraker", hand=["quash"], does=["power"]),
    )
    assert scene.score("green") == lands


def test_zapped():
    assert (
        play(
            red=offense(hand=["cosmic-zap"], does=["cosmic-zap"]),
            blue=raker(),
            green=offense_ally(),
        ).score("green")
        == 1
    )


def test_wild_sends_an_ally_home():
    scene = play(
        red=offense(),
        blue=defense(hand=["flare-muckraker"], does=["flare-muckraker:green"]),
        green=offense_ally(),
    )
    assert scene.totals == (14, 10)


def test_super_accuses_the_main_player():
    scene = play(red=offense(), blue=raker("flare-muckraker", hand=["flare-muckraker"]))
    assert (scene.score("red"), scene.warp("red"), scene.warp("blue")) == (0, 0, 4)
    assert not scene.game.state.turn.successful


def test_a_main_player_who_is_sent_home_has_no_rewards_for_its_ships():
    scene = play(
        red=offense("daredevil", card="attack-08"),
        blue=raker("flare-muckraker", hand=["flare-muckraker"]),
    )
    assert (scene.hand("red"), scene.hand("blue")) == ([], ["flare-muckraker"])
