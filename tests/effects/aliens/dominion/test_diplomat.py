import pytest

from tests.kit import Scene, bystander, defense, offense, play


def envoy(**more):
    return bystander("diplomat", hand=["negotiate"], does=["power"], **more)


def test_attacks_become_a_deal_of_three():
    scene = play(red=offense(), blue=defense(), green=envoy(), deal=True)
    assert [scene.score(each) for each in ("red", "blue", "green")] == [1, 1, 1]
    assert (scene.hand("green"), scene.game.state.encounter.deal_seconds) == ([], 120)


def test_all_three_pay_for_a_failure():
    scene = play(red=offense(), blue=defense(card="negotiate"), green=envoy())
    assert [scene.warp(each) for each in ("red", "blue", "green")] == [3, 3, 3]


def test_nobody_gains_two_colonies():
    deal = Scene(red=offense(), blue=defense(), green=envoy()).until("ask.deal")
    assert not deal.allows(["colony:1:0:blue-2", "colony:2:0:green-2"])


def test_its_own_negotiates_effect_applies():
    scene = play(
        red=offense(),
        blue=defense(),
        green=bystander("diplomat", hand=["crooked-deal"], does=["power"]),
    )
    assert [scene.warp(each) for each in ("red", "blue", "green")] == [4, 4, 2]


def test_it_needs_an_attack_a_negotiate_and_to_be_no_main_player():
    assert not play(
        red=offense(card="negotiate"), blue=defense(card="negotiate"), green=envoy(), unused=True
    ).offered("green")
    assert not play(red=offense(), blue=defense(), green=bystander("diplomat")).offered("green")
    assert not play(red=offense("diplomat", hand=["negotiate"]), blue=defense()).offered("red")


def test_zapped_it_keeps_its_card():
    scene = play(
        red=offense(hand=["cosmic-zap"], does=["cosmic-zap"]), blue=defense(), green=envoy()
    )
    assert (scene.outcome, scene.hand("green")) == ("offense", ["negotiate"])


def test_wild_takes_a_players_place_whose_success_it_is():
    scene = play(
        red=offense(card="negotiate"),
        blue=defense(card="negotiate"),
        green=bystander(hand=["flare-diplomat", "negotiate"], does=["flare-diplomat:red"]),
        deal=True,
    )
    assert [scene.score(each) for each in ("red", "blue", "green")] == [0, 1, 1]
    assert scene.game.state.turn.successful


@pytest.mark.parametrize(
    ("second", "outcome", "paid"),
    [("offense", "offense", ["attack-10"]), ("defense", "defense", [])],
)
def test_super_calls_a_vote_and_pays_only_for_a_win(second, outcome, paid):
    scene = play(
        red=offense("diplomat", hand=["flare-diplomat"], does=["flare-diplomat"]),
        blue=defense(),
        green=bystander(),
        yellow=bystander(),
        answers={"diplomat.buy": [["green"]], "diplomat.vote": [["offense"], [second]]},
    )
    assert (scene.outcome, scene.hand("green"), scene.hand("blue")) == (
        outcome,
        paid,
        ["attack-06"],
    )
