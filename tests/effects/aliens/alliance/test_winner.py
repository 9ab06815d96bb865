import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


@pytest.mark.parametrize(
    ("card", "theirs", "score"),
    [
        ("attack-15", "attack-06", 1),
        ("attack-15", "attack-05", 2),
        ("attack-40", "attack-06", 2),
        ("attack-40", "negotiate", 1),
    ],
)
def test_a_win_by_ten_over_an_attack_earns_a_colony(card, theirs, score):
    assert play(red=offense("winner", card=card), blue=defense(card=theirs)).score("red") == score


def test_it_works_in_defense_and_in_any_system():
    scene = play(
        red=offense(), blue=defense("winner", card="attack-20", does=["green-2"]), green=bystander()
    )
    assert (scene.score("blue"), scene.ships("blue", "green-2")) == (1, 2)


def test_zapped_it_earns_none():
    assert play(red=offense("winner", card="attack-30"), blue=defense(**ZAP)).score("red") == 1


def test_super_earns_two_for_a_margin_of_29():
    scene = play(
        red=offense("winner", card="attack-30", hand=["flare-winner"], does=["flare-winner"]),
        blue=defense(card="attack-01"),
    )
    assert scene.score("red") == 1 + 2


@pytest.mark.parametrize("alien", ["winner", None])
def test_wild_founds_a_colony_and_is_given_up(alien):
    scene = Scene(
        red=offense(hand=["flare-winner"], does=["flare-winner"]),
        blue=defense(alien),
        start="start-turn",
    ).run(Phase.REGROUP)
    assert scene.score("red") == 1
    assert "flare-winner" in (scene.hand("blue") if alien else scene.discards)
