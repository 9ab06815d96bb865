import pytest

from cosmic_tui.engine.model import piles
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play


def holder(deed, *more, **fields):
    return bystander(hand=[deed.partition(":")[0].partition("/")[0]], does=[deed, *more], **fields)


def test_rebirth_resettles_even_a_planet_that_others_hold():
    green = holder("rebirth:green", colonies={"green-4": 0, "green-5": 0})
    scene = play(red=offense(colonies={"green-5": 1}), blue=defense(), green=green, start="regroup")
    assert (scene.homes("green"), scene.ships("green", "green-5")) == (5, 1)


def test_an_offense_whose_last_ship_is_zapped_fights_on():
    scene = Scene(
        red=offense(ships=1, card="attack-20"), blue=defense(), green=bystander(hand=["ship-zap"])
    )
    scene.answer(scene.until("Launched", "green"), "ship-zap:red")
    scene.answer(scene.until("ship-zap.which"), "offense")
    scene.run()
    assert (scene.totals, scene.warp("red"), scene.score("red")) == ((20, 10), 1, 0)


def test_ship_zap_reaches_a_ship_outside_the_game():
    scene = Scene(red=offense(), blue=defense(), green=holder("ship-zap:green", "removed"))
    scene.game.shift(2, "green-1", "removed", 1)
    assert (scene.run().removed("green"), scene.warp("green")) == (0, 1)


@pytest.mark.parametrize(("hazards", "score", "cards"), [([], 0, 2), (["reverse-rewards"], 1, 0)])
def test_solar_wind_swaps_the_allies_gains_or_swaps_them_back(hazards, score, cards):
    scene = play(
        red=offense(),
        blue=defense(),
        green=offense_ally(ships=2),
        yellow=holder("solar-wind"),
        hazards=hazards,
    )
    assert (scene.score("red"), scene.score("green"), len(scene.hand("green"))) == (1, score, cards)


def test_victory_boon_rewards_a_winning_defense_by_its_own_ships():
    scene = play(
        red=offense(),
        blue=defense(card="attack-20", ships=3),
        green=holder("victory-boon"),
        yellow=defense_ally(),
    )
    assert len(scene.hand("blue")) == 3
    assert not play(red=offense(), blue=defense(), green=bystander(hand=["victory-boon"])).offered(
        "green"
    )


@pytest.mark.parametrize(("price", "removed", "warp"), [("remove", 1, 0), ("lose", 0, 3)])
def test_omni_zap_zaps_a_power_at_a_price(price, removed, warp):
    scene = play(red=offense("virus"), blue=defense(), green=holder("omni-zap/power", price))
    assert (scene.totals, scene.removed("green"), scene.warp("green")) == ((14, 10), removed, warp)


def test_omni_zap_cancels_a_reinforcement():
    red = offense(hand=["reinforcement-5"], does=["reinforcement-5"])
    assert play(red=red, blue=defense(), green=holder("omni-zap/played")).totals == (14, 10)


def test_omni_zap_as_hand_zap_and_as_ship_zap():
    scene = play(
        red=offense(), blue=defense(), green=holder("omni-zap/hand:green"), start="regroup"
    )
    assert len(scene.hand("green")) == 8
    scene = play(red=offense(), blue=defense(), green=holder("omni-zap/ship:red", "red-2"))
    assert (scene.warp("red"), scene.removed("green")) == (1, 1)


def test_omni_zap_has_destiny_drawn_again():
    scene = play(
        red=offense(),
        blue=defense(),
        green=holder("omni-zap/drawn"),
        destiny=["destiny-green", "destiny-blue"],
    )
    assert scene.score("red") == scene.ships("red", "blue-1") / 4 == 1


def test_omni_zap_cancels_a_hazard():
    scene = play(
        red=offense(), blue=defense(), green=holder("omni-zap/hazard"), hazards=["mirror-universe"]
    )
    assert scene.totals == (14, 10)


def test_a_zapped_encounter_card_is_replaced_and_a_morph_copies_the_new_one():
    scene = play(
        red=offense(card="attack-40", hand=["attack-08"]),
        blue=defense(card="morph"),
        green=holder("omni-zap/revealed:red"),
    )
    assert (scene.totals, "attack-40" in scene.discards) == ((12, 12), True)


def test_omni_zap_stops_self_destruct():
    blue = defense(hand=["kicker-1"], does=["kicker-1"])
    assert (
        play(red=offense(), blue=blue, green=holder("omni-zap/revealed:blue", "kicker-1")).outcome
        == "offense"
    )


def test_omni_zap_discards_a_tech_as_it_is_completed():
    scene = Scene(
        red=offense(),
        blue=defense(),
        green=holder("omni-zap/tech"),
        variants=["technology"],
        start="regroup",
    )
    scene.clear("front:0")
    [tech] = scene.add("front:0", "the-prometheus", back="tech", seen_by=1)
    for planet in ("red-1", "red-2", "red-3"):
        scene.game.shift(0, planet, f"on:{tech}", 3)
    scene.run()
    assert (scene.pile("front:0"), scene.game.fleet_size(0)) == ([], 20)


def test_an_ally_who_pays_for_omni_zap_with_their_last_ship_is_no_ally():
    green = offense_ally(ships=1, hand=["omni-zap"], does=["omni-zap/power", "remove", "offense"])
    scene = play(red=offense(), blue=defense("warpish", warp=2), green=green)
    assert scene.logged("log.no-longer-ally") == [{"who": 2}]


def test_omni_zap_discards_a_claw_before_it_steals():
    scene = play(
        red=offense(hand=["omni-zap"], does=["omni-zap/sheet"]),
        blue=defense(),
        green=bystander("the-claw", sheet=["attack-10"], hand=["attack-04"]),
    )
    assert (len(scene.game.system(0)), scene.discards.count("attack-10")) == (5, 2)
    assert scene.pile(piles.sheet("the-claw")) == ["attack-04"]


@pytest.mark.parametrize(("does", "winners"), [([], ["red"]), (["omni-zap/sheet"], [])])
def test_omni_zap_cancels_a_winning_goal(does, winners):
    colonies = {"green-1": 1, "green-2": 1, "green-3": 1, "blue-2": 1}
    scene = play(
        red=offense(card="negotiate", colonies=colonies),
        blue=defense(card="negotiate", hand=["omni-zap"], does=does),
        green=bystander("schizoid", sheet=["schizoid-bluffer"]),
        answers={"schizoid.which": [["schizoid-colonizer"]] * len(does)},
    )
    assert scene.winners == winners


def test_omni_zap_cancels_a_card_that_is_swapped_in():
    scene = Scene(
        red=offense("phantasm", hand=["attack-08"]),
        blue=defense(),
        green=bystander(hand=["omni-zap"]),
    )
    scene.add(piles.deck(), "attack-40", seen_by=0)
    scene.answer(scene.until("Replaced", "green"), "omni-zap/revealed:red")
    assert (scene.run().totals, scene.removed("green")) == ((12, 10), 1)
    assert {"attack-10", "attack-40"} <= set(scene.discards)


def test_a_cancelled_destiny_card_has_no_warning_and_no_victim():
    scene = play(
        red=offense("shadow"),
        blue=defense(card="attack-40"),
        green=holder("omni-zap/drawn"),
        destiny=["destiny-green-warning", "destiny-blue"],
    )
    assert (scene.game.state.encounter.has_warning, scene.warp("green")) == (False, 0)
