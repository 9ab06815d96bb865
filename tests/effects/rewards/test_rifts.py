import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play


def test_frees_any_players_ships_up_to_its_number():
    scene = Scene(
        red=offense(),
        blue=defense(warp=3),
        green=bystander(warp=3, hand=["rift-4"], does=["rift-4", "green,green,green,blue"]),
        start="regroup",
    )
    assert scene.until("reward-deck.free").most == 4
    scene.run(Phase.DESTINY)
    assert (scene.warp("blue"), scene.warp("green"), scene.discards) == (2, 0, ["rift-4"])


def test_each_one_taken_costs_its_number_and_is_discarded():
    scene = play(red=offense(hand=["rift-3", "rift-4", "rift-4"]), blue=defense(card="negotiate"))
    assert (scene.warp("blue"), scene.hand("blue")) == (4 + 3 + 4 + 4, [])


def test_one_given_in_a_deal_is_harmless():
    terms = [["card:0:1:rift-5"]] * 2
    scene = play(
        red=offense(card="negotiate", hand=["rift-5"]),
        blue=defense(card="negotiate"),
        answers={"ask.deal": terms},
    )
    assert (scene.warp("blue"), scene.hand("blue")) == (0, ["rift-5"])


def test_detonates_in_the_traders_new_hand():
    scene = play(
        red=offense("trader", card="attack-01", does=["power"]),
        blue=defense(card="attack-40", hand=["rift-3"]),
    )
    assert (scene.warp("red"), "rift-3" in scene.discards) == (3, True)


def test_rifts_and_kickers_are_kinds_of_their_own_to_the_plague():
    scene = Scene(
        red=offense(hand=["plague"], does=["plague:green"]),
        blue=defense(),
        green=bystander(hand=["rift-3", "kicker-2"]),
        start="regroup",
    )
    assert scene.run(Phase.DESTINY).hand("green") == []


@pytest.mark.parametrize("number", [3, 4, 5])
def test_frees_as_many_ships_as_its_number(number):
    rift = f"rift-{number}"
    scene = Scene(red=offense(), blue=defense(warp=7, hand=[rift], does=[rift]), start="regroup")
    assert (scene.run(Phase.DESTINY).warp("blue"), scene.discards) == (7 - number, [rift])


def test_the_largest_costs_its_taker_five():
    scene = play(red=offense(hand=["rift-5"]), blue=defense(card="negotiate", ships=1))
    assert scene.warp("blue") == 1 + 5
