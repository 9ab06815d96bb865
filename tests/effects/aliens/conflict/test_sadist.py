import pytest

from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play


@pytest.mark.parametrize(("lost", "winners"), [(8, ["green"]), (7, [])])
def test_it_wins_before_the_regroup_once_all_others_have_lost_eight(lost, winners):
    assert (
        play(
            red=offense(warp=8), blue=defense(warp=lost), green=bystander("sadist"), start="regroup"
        ).winners
        == winners
    )


def test_ships_out_of_the_game_count():
    scene = Scene(red=offense("sadist"), blue=defense(warp=8), start="regroup")
    scene.game.shift(1, "warp", "removed", 5)
    assert scene.run().winners == ["red"]


def test_zapped_it_does_not_win():
    assert (
        play(
            red=offense("sadist"),
            blue=defense(warp=8, hand=["cosmic-zap"], does=["cosmic-zap"]),
            start="regroup",
        ).winners
        == []
    )


def test_its_progress_is_in_the_view():
    scene = Scene(red=offense("sadist"), blue=defense(warp=10), green=bystander(warp=4))
    [ambition] = scene.view("blue").ambitions
    assert (ambition.progress, ambition.per_ship) == (12 / 16, {2: 1 / 16})


def test_wild_draws_a_card_for_each_victim():
    scene = play(
        red=offense(card="attack-40", hand=["flare-sadist"], does=["flare-sadist"]),
        blue=defense(),
        green=defense_ally(),
        deck=["attack-20", "attack-30"],
    )
    assert scene.hand("red") == ["attack-20", "attack-30", "flare-sadist"]


def test_wild_covers_one_blow_only():
    scene = play(
        red=offense(hand=["plague", "flare-sadist"], does=["plague:green", "flare-sadist"]),
        blue=defense(),
        green=bystander(),
        start="regroup",
    )
    assert (scene.warp("blue"), len(scene.hand("red"))) == (4, 2)


def test_wild_is_not_for_an_ally():
    assert not play(
        red=offense(), blue=defense(), green=offense_ally(hand=["flare-sadist"])
    ).offered("green")


def test_super_frees_one_ship_and_dooms_another():
    scene = play(
        red=offense(),
        blue=defense(),
        green=bystander(
            "sadist", warp=2, hand=["flare-sadist"], does=["flare-sadist:green", "yellow"]
        ),
        yellow=bystander(),
        start="regroup",
    )
    assert (scene.warp("green"), scene.warp("yellow")) == (1, 1)
