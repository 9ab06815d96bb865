import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, defense_ally, offense, play

FLAGSHIP, SALVAGE = {"variants": ["flagship"]}, {"variants": ["salvage-vessel"]}


def special(scene, colour):
    [ship] = [s for s in scene.game.state.ships if s.kind and s.owner == scene.seat(colour)]
    return ship


def is_spent(scene, colour):
    return any(mark.seat == scene.seat(colour) for mark in scene.view(colour).marks)


def test_a_flagship_is_one_of_twenty_ships_and_adds_three_where_it_fights():
    scene = play(red=offense(does=["flagship/fire"]), blue=defense(), green=bystander(), **FLAGSHIP)
    assert (scene.totals, scene.game.fleet_size(0), special(scene, "red").place) == (
        (17, 10),
        20,
        "blue-1",
    )
    assert "flagship/fire" not in scene.offered("green")


def test_a_flagship_jumps_in_beyond_the_limit_and_only_once():
    scene = Scene(red=offense(does=["no"]), blue=defense(), **FLAGSHIP)
    reveal = scene.until("Revealed", "red")
    assert not reveal.allows(["flagship/fire"])
    scene.answer(reveal, "flagship/drive")
    scene.answer(scene.until("flagship.where"), "offense")
    reveal = scene.until("Revealed", "red")
    assert not reveal.allows(["flagship/drive"])
    scene.answer(reveal, "flagship/fire")
    assert scene.run().totals == (18, 10)


def test_a_flagship_jumps_onto_a_tech():
    green = bystander(research={"the-prometheus": 1}, does=["flagship/drive"])
    scene = Scene(red=offense(), blue=defense(), green=green, **FLAGSHIP)
    where = scene.until("flagship.where")
    scene.answer(where, where.options[-1].id)
    assert scene.run().view("green").players[2].front[0].ships == 2


def test_it_does_nothing_in_the_warp_and_recharges_on_coming_back():
    blue = defense(does=["salvage-vessel/beam"])
    scene = play(red=offense(), blue=blue, discard=["attack-40", "quash"], **SALVAGE)
    assert (scene.hand("blue"), special(scene, "blue").place, is_spent(scene, "blue")) == (
        ["attack-40"],
        "warp",
        True,
    )
    scene.answers["ask.named-ship"] = [["yes"]]
    assert not is_spent(scene.run(Phase.DESTINY), "blue")


@pytest.mark.parametrize(("second", "spent"), [("no", False), ("yes", True)])
def test_a_turn_without_a_second_encounter_recharges_it(second, spent):
    red = offense(hand=["attack-40"], does=["salvage-vessel/beam"])
    scene = play(
        red=red,
        blue=defense(hand=["attack-04"]),
        discard=["quash"],
        destiny=["destiny-blue"] * 2,
        **SALVAGE,
    )
    scene.answers["ask.second"] = [[second]]
    assert is_spent(scene.run(Phase.START_TURN), "red") == spent


def test_a_ship_that_left_the_game_is_replaced_in_its_owners_regroup():
    scene = Scene(red=offense(warp=1), blue=defense(), start="regroup", **FLAGSHIP)
    special(scene, "red").place = "removed"
    scene.game.index_board()
    scene.run(Phase.DESTINY)
    assert (special(scene, "red").place[:3], scene.removed("red")) == ("red", 1)


def test_a_winning_salvage_vessel_takes_two_rewards_on_top():
    green = defense_ally(ships=1, does=["salvage-vessel:rewards"])
    scene = play(red=offense(), blue=defense(card="attack-20"), green=green, **SALVAGE)
    assert len(scene.hand("green")) == 3
    assert "salvage-vessel:rewards" not in scene.offered("red")


def test_with_technology_it_may_keep_one_of_two_techs_instead():
    scene = play(
        red=offense(does=["salvage-vessel:tech"]),
        blue=defense(),
        variants=["salvage-vessel", "technology"],
    )
    assert (len(scene.pile("front:0")), scene.hand("red")) == (2, [])


def test_a_doubled_fleet_has_one_special_ship():
    scene = play(red=offense("symbiote"), blue=defense(), **FLAGSHIP)
    assert (scene.game.fleet_size(0), special(scene, "red").kind) == (40, "flagship")
