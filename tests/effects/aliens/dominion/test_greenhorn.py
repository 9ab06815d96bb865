import pytest

from tests.kit import bystander, defense, offense, play


def novice(*does, hand=(), red=None, blue=None, start="destiny", **more):
    green = bystander("greenhorn", hand=list(hand), does=list(does), **more)
    return play(red=red or offense(), blue=blue or defense(), green=green, start=start, unused=True)


def test_it_shows_one_player_a_card_each_encounter():
    scene = novice("blue", hand=["attack-04"], start="regroup")
    assert [
        [card.face for card in scene.view(each).players[2].hand] for each in ("blue", "red")
    ] == [["attack-04"], [None]]


def test_without_an_attack_it_may_redraw():
    assert len(novice("redraw", hand=["negotiate"]).hand("green")) == 8
    assert not novice(hand=["attack-04"]).offered("green")


def test_it_rearranges_onto_an_empty_home_planet():
    scene = novice("rearrange", start="regroup", colonies={"green-1": 0})
    assert (scene.homes("green"), scene.ships("green", "green-1")) == (5, 1)


def test_a_kicker_after_the_reveal():
    scene = play(
        red=offense("greenhorn", hand=["kicker-2", "attack-01"], does=["greenhorn/kicker-2"]),
        blue=defense(),
    )
    assert (scene.totals, scene.hand("red")) == ((24, 10), ["attack-01"])


def test_reinforcements_from_outside():
    assert novice(*["reinforcement-3:defense"] * 2, hand=["reinforcement-3"] * 2).totals == (14, 16)


def test_a_reinforcement_of_ones_ships_adds_nothing_from_outside():
    assert novice("reinforcement-x:defense", hand=["reinforcement-x"]).totals == (14, 10)


@pytest.mark.parametrize(("card", "left"), [("mobius-tubes", 0), ("rift-3", 2)])
def test_regroup_cards_at_any_time_and_in_any_role(card, left):
    assert novice(card, hand=[card], warp=5).warp("green") == left


def test_a_zap_on_its_question_stops_all_the_rest():
    scene = novice(
        "reinforcement-3:defense",
        hand=["reinforcement-3"],
        red=offense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        start="regroup",
    )
    assert (scene.totals, scene.offered("green")) == ((14, 10), set())


def test_wild_redraws_for_want_of_a_negotiate():
    scene = play(
        red=offense(hand=["flare-greenhorn"], does=["flare-greenhorn"]),
        blue=defense(),
        deck=["attack-20"] * 8,
    )
    assert (scene.totals, len(scene.hand("red"))) == ((24, 10), 8)


def test_super_attacks_a_guest_of_that_system():
    scene = play(
        red=offense("greenhorn", hand=["flare-greenhorn"], does=["flare-greenhorn:green"]),
        blue=defense(),
        green=bystander(hand=["attack-04"], colonies={"blue-3": 1}),
    )
    assert (scene.totals, scene.warp("green"), scene.ships("red", "blue-3")) == ((14, 5), 1, 4)
