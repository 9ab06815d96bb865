from cosmic_tui.engine.public.terms import REMOVED, WARP
from tests.kit import Scene, bystander, defense, offense, play


def test_wins_with_every_ship_warped_or_removed():
    scene = Scene(
        red=offense(), blue=defense(), green=bystander("masochist", warp=20), start="regroup"
    )
    scene.game.shift(scene.seat("green"), WARP, REMOVED, 3)
    assert scene.run().winners == ["green"]


def test_wins_before_its_own_regroup():
    scene = Scene(red=offense("masochist", ships=1, warp=19), blue=defense(), start="regroup")
    scene.game.shift(scene.seat("red"), "red-1", WARP, 1)
    assert scene.run().winners == ["red"]


def test_one_ship_left_is_no_win_and_bots_can_see_how_near_it_is():
    green = bystander("masochist", warp=19)
    scene = play(red=offense(), blue=defense(), green=green, start="regroup")
    assert (scene.winners, len(scene.view("red").ambitions)) == ([], 1)


def test_zapped():
    red = offense(hand=["cosmic-zap"], does=["cosmic-zap"])
    green = bystander("masochist", warp=20)
    assert play(red=red, blue=defense(), green=green, start="regroup").winners == []


def test_wild_gives_the_regroup_to_another_player():
    green = bystander(warp=2, hand=["flare-masochist"], does=["flare-masochist:green"])
    scene = play(red=offense(warp=2), blue=defense(), green=green, start="regroup")
    assert (scene.warp("red"), scene.warp("green")) == (2, 1)


def test_wild_cannot_leave_the_offense_without_a_ship():
    blue = defense(hand=["flare-masochist"])
    scene = Scene(red=offense(ships=1, warp=19), blue=blue, start="regroup")
    scene.game.shift(scene.seat("red"), "red-1", WARP, 1)
    assert not scene.run().offered("blue")


def test_super_removes_the_ship_instead():
    red = offense("masochist", warp=2, hand=["flare-masochist"], does=["flare-masochist"])
    scene = play(red=red, blue=defense(), start="regroup")
    assert (scene.warp("red"), scene.removed("red")) == (1, 1)
