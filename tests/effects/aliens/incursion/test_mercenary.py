import pytest

from tests.kit import defense, defense_ally, offense, offense_ally, play


def test_a_winning_offense_is_rewarded_and_lands():
    scene = play(red=offense("mercenary", ships=3), blue=defense())
    assert (len(scene.hand("red")), scene.score("red")) == (3, 1)


def test_so_is_a_winning_defense():
    assert len(play(red=offense(), blue=defense("mercenary", card="attack-40")).hand("blue")) == 4


def test_a_defensive_ally_gets_only_the_usual():
    scene = play(
        red=offense(), blue=defense(card="attack-40"), green=defense_ally("mercenary", ships=2)
    )
    assert len(scene.hand("green")) == 2


@pytest.mark.parametrize(("hazards", "cards"), [([], 2), (["reverse-rewards"], 4)])
def test_an_offensive_ally(hazards, cards):
    scene = play(
        red=offense(), blue=defense(), green=offense_ally("mercenary", ships=2), hazards=hazards
    )
    assert len(scene.hand("green")) == cards


@pytest.mark.parametrize("answer", ["cosmic-zap", "ionic-gas"])
def test_zapped_or_gassed(answer):
    assert not play(red=offense("mercenary"), blue=defense(hand=[answer], does=[answer])).hand(
        "red"
    )


def test_wild_rewards_the_defense():
    blue = defense(ships=2, card="attack-40", hand=["flare-mercenary"], does=["flare-mercenary"])
    assert len(play(red=offense(), blue=blue).hand("blue")) == 3


def test_super_works_when_it_is_itself_drawn():
    scene = play(
        red=offense("mercenary", ships=3, does=["flare-mercenary", "attack-00"]),
        blue=defense(),
        deck=["flare-mercenary", "attack-00", "morph"],
    )
    assert scene.hand("red") == ["flare-mercenary", "morph"]
