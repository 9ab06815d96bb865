import pytest

from tests.kit import defense, defense_ally, offense, offense_ally, play


def test_a_retreating_defense_stays_beside_the_winner_and_takes_no_compensation():
    scene = play(red=offense(hand=["quash"]), blue=defense(card="retreat"), green=defense_ally())
    assert (scene.outcome, scene.ships("red", "blue-1"), scene.ships("blue", "blue-1")) == (
        "offense",
        4,
        4,
    )
    assert (scene.warp("blue"), scene.warp("green"), scene.hand("blue")) == (0, 0, [])


def test_a_retreating_offense_goes_home_and_defensive_allies_are_rewarded():
    scene = play(
        red=offense(card="retreat"),
        blue=defense(),
        green=offense_ally(),
        yellow=defense_ally(ships=2),
    )
    assert (scene.outcome, scene.warp("red"), scene.warp("green")) == ("defense", 0, 0)
    assert (scene.score("red"), len(scene.hand("yellow"))) == (0, 2)


@pytest.mark.parametrize("opposing", ["negotiate", "retreat", "morph"])
def test_against_anything_but_an_attack_it_negotiates(opposing):
    scene = play(red=offense(card=opposing), blue=defense(card="retreat"), deal=True)
    assert scene.outcome == "deal"
    assert [each.face.kind for each in scene.game.state.encounter.played] == ["negotiate"] * 2
