import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, offense_ally, play


def veteran(**written):
    scene = Scene(**written)
    scene.power("warrior").counters["tokens"] = 3
    return scene


@pytest.mark.parametrize(
    ("own", "theirs", "deal", "tokens"),
    [
        ("attack-10", "attack-06", False, 1),
        ("attack-10", "attack-40", False, 2),
        ("negotiate", "negotiate", True, 1),
        ("negotiate", "negotiate", False, 2),
    ],
)
def test_earns_tokens_by_the_outcome(own, theirs, deal, tokens):
    scene = play(red=offense("warrior", card=own), blue=defense(card=theirs), deal=deal)
    assert scene.power("warrior").counters["tokens"] == tokens


def test_earns_one_more_with_four_planets():
    scene = Scene(red=offense("warrior"), blue=defense(), variants=["four-planets"])
    assert scene.run().power("warrior").counters["tokens"] == 2


def test_resettling_earns_a_winners_token():
    red = offense("warrior", colonies={"red-1": 0}, does=["red-1"])
    scene = play(red=red, blue=defense(), destiny=["destiny-red"])
    assert (scene.homes("red"), scene.power("warrior").counters["tokens"]) == (5, 1)


def test_adds_its_tokens_and_keeps_them():
    scene = veteran(red=offense("warrior"), blue=defense()).run()
    assert (scene.totals, scene.power("warrior").counters["tokens"]) == ((17, 10), 4)


def test_zapped_it_adds_nothing_but_still_earns_tokens():
    blue = defense(card="attack-12", hand=["cosmic-zap"], does=["cosmic-zap"])
    scene = veteran(red=offense("warrior"), blue=blue).run()
    assert (scene.totals, scene.power("warrior").counters["tokens"]) == ((14, 16), 5)


def test_super_adds_the_tokens_as_an_ally_who_earns_none():
    green = offense_ally("warrior", hand=["flare-warrior"], does=["flare-warrior"])
    scene = veteran(red=offense(), blue=defense(), green=green).run()
    assert (scene.totals, scene.power("warrior").counters["tokens"]) == ((21, 10), 3)


def test_wild_strikes_back_and_then_the_turn_goes_on():
    scene = play(
        red=offense(hand=["attack-04", "attack-04"]),
        blue=defense(hand=["flare-warrior", "attack-40"], does=["flare-warrior"]),
        green=bystander(),
    )
    scene.run(until=Phase.REGROUP).run()
    assert (scene.score("blue"), scene.warp("red") > 0, len(scene.logged("log.destiny"))) == (
        1,
        True,
        1,
    )
    encounter = scene.run(until=Phase.REGROUP).game.state.encounter
    assert (encounter.offense, encounter.of_turn) == (scene.seat("red"), 2)
