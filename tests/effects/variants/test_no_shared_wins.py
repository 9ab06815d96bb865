import pytest

from tests.kit import Scene, bystander, defense, offense, offense_ally

FOUR = {f"blue-{n}": 1 for n in range(2, 6)}
FIVE = {**FOUR, "yellow-1": 1}


def alone(*variants, **written):
    players = {"red": offense(), "blue": defense(), "green": bystander(), "yellow": bystander()}
    return Scene(**players | written, variants=["no-shared-wins", *variants])


def test_one_player_wins_as_usual():
    assert alone(red=offense(colonies=FOUR), green=offense_ally()).run().winners == ["red"]


def test_two_who_arrive_together_play_on_for_one_more():
    scene = alone(red=offense(colonies=FOUR), green=offense_ally(colonies=FOUR)).run()
    assert (scene.game.over, scene.score("red"), scene.score("green")) == (False, 5, 5)
    assert [player.goal for player in scene.view("blue").players] == [6] * 4


def test_the_tie_is_broken_by_a_further_colony():
    scene = alone(red=offense(colonies=FIVE), green=bystander(colonies=FIVE)).run()
    assert (scene.winners, scene.score("red")) == (["red"], 6)


def test_the_tie_is_broken_by_a_lost_colony():
    red = offense(colonies=FIVE, card="attack-00", ships=1)
    scene = alone(red=red, blue=defense(card="attack-40"), green=bystander(colonies=FIVE))
    scene.game.shift(scene.seat("green"), "yellow-1", "warp", 1)
    assert scene.run().winners == ["red"]


def test_a_win_by_a_card_comes_before_one_by_colonies():
    scene = alone(red=offense(colonies=FIVE), green=bystander(colonies=FIVE), blue=defense(
        "tick-tock", tokens=1, card="attack-40"))  # fmt: skip
    assert scene.run().winners == ["blue"]


def test_one_team_still_wins_together_and_nobody_joins_it():
    five = {"blue-2": 1, "blue-3": 1, "yellow-1": 1, "yellow-2": 1, "yellow-3": 1}
    four = dict(list(five.items())[1:])
    yellow = bystander("xenophile", hand=["flare-xenophile"], does=["flare-xenophile"])
    scene = alone(
        "teams", red=offense(colonies=four), green=bystander(colonies=five), yellow=yellow
    )
    assert scene.run(unused=True).winners == ["red", "green"]


@pytest.mark.parametrize(("variants", "offered"), [([], True), (["no-shared-wins"], False)])
def test_nobody_may_beg_a_share(variants, offered):
    green = bystander("sniveler", hand=["flare-sniveler"], colonies=FOUR)
    scene = Scene(red=offense(colonies=FOUR), blue=defense(), green=green, variants=variants).run()
    assert any(decision.window == "Winning" for decision in scene.asked) == offered
