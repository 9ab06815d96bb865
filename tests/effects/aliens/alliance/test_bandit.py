import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, defense, offense, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def spun(deck, red=None, alien="bandit", **blue):
    return Scene(
        red=offense(**red or {}), blue=defense(alien, **blue), deck=deck, start="start-turn"
    ).run(Phase.REGROUP)


def test_no_two_alike_costs_a_card():
    scene = spun(["attack-20", "negotiate", "plague"], hand=["attack-01"])
    assert scene.hand("blue") == ["attack-06"]
    assert sorted(scene.discards) == ["attack-01", "attack-20", "negotiate", "plague"]


def test_two_alike_win_any_one_of_the_three():
    scene = spun(["attack-20", "attack-04", "plague"], does=["plague"])
    assert (scene.hand("blue"), scene.discards) == (
        ["attack-06", "plague"],
        ["attack-20", "attack-04"],
    )


def test_three_alike_win_all_and_strip_the_others_of_that_kind():
    scene = spun(["negotiate"] * 3, red={"hand": ["negotiate", "negotiate"]}, hand=["negotiate"])
    assert (scene.hand("red"), scene.hand("blue").count("negotiate")) == (["attack-10"], 4)
    assert scene.logged("log.draws") == []


def test_zapped_it_does_not_spin():
    assert spun(["negotiate"] * 3, red=ZAP).discards == ["cosmic-zap"]


@pytest.mark.parametrize(("top", "gained"), [("negotiate", 4), ("attack-04", 0)])
def test_wild_earns_four_rewards_for_a_negotiate(top, gained):
    scene = spun([top], alien=None, hand=["flare-bandit"], does=["flare-bandit"])
    assert (len(scene.hand("blue")), scene.discards) == (2 + gained, [top])


def test_super_replaces_a_card_of_the_spin():
    scene = spun(
        ["negotiate", "plague", "negotiate", "negotiate"],
        hand=["flare-bandit"],
        does=["flare-bandit", "plague"],
    )
    assert (scene.hand("blue").count("negotiate"), scene.discards) == (3, ["plague"])


def test_by_default_an_offense_keeps_its_last_encounter_card():
    scene = play(
        red=offense("bandit", card="attack-04", hand=["plague"]),
        blue=defense(),
        deck=["attack-08", "negotiate", "quash"],
        start="start-turn",
    )
    assert scene.totals == (8, 10)
