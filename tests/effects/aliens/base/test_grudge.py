import pytest

from tests.kit import bystander, defense, defense_ally, offense, offense_ally, play


def snubbed(red, blue, green=None, **more):
    answers = {"red ask.invite": [["green"]], "ask.ally": [] if green else [["stay-out"]]}
    return play(red=red, blue=blue, green=green or bystander(), answers=answers, **more)


@pytest.mark.parametrize(("theirs", "lost"), [("attack-06", 1), ("attack-40", 4)])
def test_a_snub_costs_one_ship_after_a_win_and_four_after_a_loss(theirs, lost):
    assert snubbed(offense("grudge"), defense(card=theirs)).warp("green") == lost


@pytest.mark.parametrize(("deal", "lost"), [(True, 1), (False, 4)])
def test_a_deal_counts_as_a_win_and_a_failed_one_as_a_loss(deal, lost):
    scene = snubbed(offense("grudge", card="negotiate"), defense(card="negotiate"), deal=deal)
    assert scene.warp("green") == lost


def test_with_no_result_the_tokens_cost_nothing():
    scene = snubbed(offense("grudge", card=None), defense())
    assert (scene.outcome, scene.warp("green")) == ("none", 0)
    assert scene.logged("grudge.given")


@pytest.mark.parametrize("card", ["attack-40", "negotiate"])
def test_ships_that_helped_the_other_side_are_exempt(card):
    green = defense_ally(ships=3, warp=15, colonies={"green-1": 5})
    scene = snubbed(offense("grudge", card="negotiate"), defense(card=card), green)
    loss = next(e for e in scene.logged("log.ships-lost") if e["who"] == scene.seat("green"))
    assert loss["n"] == 2


def test_an_ally_who_is_thrown_out_gets_no_token():
    blue = defense(hand=["force-field"], does=["force-field"])
    scene = play(red=offense("grudge", card="attack-01"), blue=blue, green=offense_ally())
    assert scene.logged("grudge.given") == []
    scene = play(
        red=offense(hand=["force-field"], does=["force-field"]),
        blue=defense("grudge"),
        green=defense_ally(),
    )
    assert (scene.logged("grudge.given"), scene.warp("green")) == ([], 0)


def test_zapped():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert snubbed(offense("grudge"), blue).warp("green") == 0


def test_super_costs_four_after_a_win():
    red = offense("grudge", hand=["flare-grudge"], does=["flare-grudge"])
    assert snubbed(red, defense()).warp("green") == 4


def test_wild_denies_the_winners_allies_a_colony():
    blue = defense(hand=["flare-grudge"], does=["flare-grudge"])
    scene = play(red=offense(), blue=blue, green=offense_ally())
    assert (scene.score("red"), scene.score("green"), scene.warp("green")) == (1, 0, 0)


def test_wild_denies_rewards():
    red = offense(card="attack-04", hand=["flare-grudge"], does=["flare-grudge"])
    assert play(red=red, blue=defense(), green=defense_ally()).hand("green") == []
