import pytest

from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, defense, defense_ally, offense, offense_ally, play


def test_a_concession_loses_the_encounter_and_spends_both_cards():
    scene = play(
        red=offense(card="negotiate", does=["concede"]),
        blue=defense("squee", hand=["morph"], does=["power"]),
        green=defense_ally(ships=2),
    )
    assert (scene.outcome, scene.warp("red"), scene.discards) == (
        "defense",
        4,
        ["negotiate", "attack-06"],
    )
    assert (scene.hand("red"), len(scene.hand("green"))) == ([], 2)


@pytest.mark.parametrize("card", ["attack-06", "negotiate"])
def test_going_on_costs_three_ships_and_compensation(card):
    scene = play(
        red=offense(hand=["attack-01"] * 6, does=["continue"]),
        blue=defense("squee", card=card, ships=2, does=["power"]),
    )
    assert (scene.warp("red"), scene.ships("red", "blue-1"), len(scene.hand("blue"))) == (3, 4, 2)


def test_zapped_it_costs_nothing():
    assert play(red=offense(**ZAP), blue=defense("squee", does=["power"])).warp("red") == 0


def test_wild_makes_another_lose_as_many():
    scene = play(
        red=offense(), blue=defense(ships=3, **playing("flare-squee:green")), green=offense_ally()
    )
    assert scene.warp("green") == 3


def test_super_sends_a_ship_of_each_attacker_home():
    scene = play(
        red=offense(),
        blue=defense(),
        green=offense_ally(ships=1),
        yellow=defense_ally("squee", ships=1, **playing("flare-squee")),
    )
    assert (scene.totals, scene.game.state.encounter.allies["offense"], scene.warp("green")) == (
        (13, 11),
        [],
        0,
    )


def test_super_can_wait_until_the_cards_are_down():
    scene = Scene(
        red=offense(), blue=defense(), green=defense_ally("squee", ships=1, hand=["flare-squee"])
    )
    scene.answer(scene.until("CardsChosen"), "flare-squee")
    assert scene.run().totals == (13, 11)
