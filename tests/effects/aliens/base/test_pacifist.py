import pytest

from tests.kit import defense, offense, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}
FLARE = {"hand": ["flare-pacifist"], "does": ["flare-pacifist"]}


@pytest.mark.parametrize(("card", "outcome"), [("attack-40", "offense"), ("negotiate", "no-deal")])
def test_a_negotiate_beats_only_an_attack(card, outcome):
    scene = play(red=offense("pacifist", card="negotiate"), blue=defense(card=card))
    assert scene.outcome == outcome


def test_zapped_it_loses():
    assert play(red=offense("pacifist", card="negotiate"), blue=defense(**ZAP)).outcome == "defense"


def test_the_win_lapses_when_the_attack_becomes_a_negotiate():
    scene = play(
        red=offense("pacifist", card="negotiate"),
        blue=defense(hand=["emotion-control"], does=["emotion-control"]),
    )
    assert scene.outcome == "no-deal"


def test_of_two_automatic_wins_the_offense_has_the_earlier():
    zap = {"hand": ["cosmic-zap"], "does": ["cosmic-zap:blue"]}
    first = play(red=offense("pacifist", card="negotiate", **zap), blue=defense("human"))
    second = play(blue=offense("human"), red=defense("pacifist", card="negotiate", **zap))
    assert (first.outcome, second.outcome) == ("offense", "offense")


def test_wild_turns_a_negotiate_into_attack_15():
    assert play(red=offense(card="negotiate", **FLARE), blue=defense()).totals == (19, 10)


def test_super_shifts_two_ships_of_a_failed_deal():
    scene = play(red=offense("pacifist", card="negotiate", **FLARE), blue=defense(card="negotiate"))
    assert (scene.warp("red"), scene.warp("blue")) == (1, 5)


def test_super_has_nobody_to_blame_in_a_council_without_a_defense():
    scene = play(
        red=offense("pacifist", hand=["flare-pacifist"], colonies={"red-2": 0}, does=["red-2"]),
        blue=defense(),
        destiny=["destiny-red"],
        hazards=["galactic-council"],
    )
    assert (scene.warp("red"), scene.warp("blue"), scene.offered("red")) == (3, 3, set())
