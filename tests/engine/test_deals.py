import pytest

from cosmic_tui.engine.public.decisions import IllegalAnswer
from tests.kit import Scene, defense, defense_ally, offense


def talks(*answers, **written):
    return Scene(
        red=offense(card="negotiate", hand=["attack-40", "quash"], **written),
        blue=defense(card="negotiate", hand=["morph"]),
        green=defense_ally(),
        answers={"ask.deal": list(answers)},
    )


def test_one_card_for_nothing_is_a_deal():
    gift = ["card:0:1:attack-40"]
    scene = talks(gift, gift).run()
    assert (scene.outcome, scene.hand("blue")) == ("deal", ["attack-40", "morph"])
    assert (scene.ships("red", "offense"), scene.ships("blue", "blue-1")) == (0, 4)
    assert (scene.hand("green"), scene.warp("green")) == ([], 0)


def test_third_parties_do_not_see_the_cards():
    gift = ["card:0:1:attack-40"]
    scene = talks(gift, gift).run()
    assert [card.face for card in scene.view("green").players[1].hand] == [None, None]
    assert not [e for e in scene.game.events if e.seen_by(2) and "attack-40" in str(e.message)]


def test_colonies_are_founded_with_the_ships_agreed_and_the_giver_stays():
    terms = ["colony:1:0:blue-3"] * 3 + ["colony:0:1:red-2", "any-card:1:0:"]
    scene = talks(terms, terms).run()
    assert (scene.ships("red", "blue-3"), scene.ships("blue", "red-2")) == (3, 1)
    assert scene.ships("blue", "blue-3") >= 3
    assert "morph" in scene.hand("red")


def test_a_card_received_cannot_be_handed_back_in_the_same_deal():
    terms = ["card:0:1:attack-40", "any-card:1:0:"]
    scene = talks(terms, terms).run()
    assert (scene.hand("red"), scene.hand("blue")) == (["morph", "quash"], ["attack-40"])


@pytest.mark.parametrize(
    "answers", [([], []), (["any-card:0:1:"], []), (["any-card:0:1:"], ["any-card:1:0:"])]
)
def test_without_the_same_terms_from_both_each_loses_three_ships(answers):
    scene = talks(*answers).run()
    assert (scene.outcome, scene.warp("red"), scene.warp("blue")) == ("no-deal", 3, 3)
    assert scene.warp("green") == 0


def test_ships_on_the_gate_may_pay_for_a_failed_deal():
    scene = talks([], [], does=["offense,offense,red-1"]).run()
    assert scene.warp("red") == 3


@pytest.mark.parametrize(
    "terms",
    [
        ["card:0:1:attack-30"],
        ["any-card:0:1:"] * 2 + ["card:0:1:quash"],
        ["colony:1:0:blue-2", "colony:1:0:blue-3"],
        ["colony:1:0:blue-2"] * 5,
        ["colony:1:0:green-1"],
        ["any-card:2:0:"],
        ["a promise"],
    ],
)
def test_impossible_terms_are_refused(terms):
    scene = talks()
    with pytest.raises(IllegalAnswer):
        scene.answer(scene.until("ask.deal", "red"), *terms)


def test_a_deal_can_win_for_both():
    scene = Scene(
        red=offense(card="negotiate", colonies={f"blue-{n}": 1 for n in range(1, 5)}),
        blue=defense(card="negotiate", colonies={f"red-{n}": 1 for n in range(1, 5)}),
        deal=True,
    )
    assert scene.run().winners == ["red", "blue"]
