import pytest

from cosmic_tui.engine.model import piles
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play


def using(*cards):
    return {"hand": [card.partition(":")[0] for card in cards], "does": list(cards)}


def test_card_zap_discards_a_flare_and_still_spends_the_one_flare():
    scene = play(
        red=offense(hand=["flare-human", "flare-virus"], does=["flare-human", "flare-virus"]),
        blue=defense(**using("card-zap")),
        unused=True,
    )
    assert (scene.totals, scene.unused("red")) == ((14, 10), ["flare-virus"])
    assert {"flare-human", "card-zap"} <= set(scene.discards)


def test_card_zap_answers_a_cosmic_zap_and_another_card_zap():
    zapped = {"red": offense("virus", **using("card-zap")), "blue": defense(**using("cosmic-zap"))}
    assert play(**zapped).totals == (40, 10)
    zapped["blue"] = defense(**using("cosmic-zap", "card-zap"))
    assert play(**zapped).totals == (14, 10)


def test_card_zap_cannot_hit_a_power_or_a_reinforcement():
    scene = play(red=offense("virus", **using("reinforcement-2")), blue=defense(hand=["card-zap"]))
    assert not scene.offered("blue")


def test_cosmic_zap_sends_a_super_flare_back_to_be_played_wild():
    scene = play(
        red=offense("virus", hand=["flare-virus"], does=["flare-virus", "flare-virus"]),
        blue=defense(hand=["cosmic-zap"]),
        answers={"blue window.Announced": [["pass"], ["cosmic-zap:red"]]},
    )
    assert scene.logged("log.uses-wild") == [{"who": 0, "card": "flare-virus"}]
    assert scene.view("red").players[0].powers[0].zapped
    assert scene.totals == (10, 10)


def test_cosmic_zap_cannot_hit_a_wild_flare():
    scene = play(red=offense(**using("flare-virus")), blue=defense(hand=["cosmic-zap"]))
    assert not scene.offered("blue")


@pytest.mark.parametrize("card", ["attack-10", "morph"])
def test_emotion_control_forces_a_deal(card):
    scene = play(
        red=offense(card=card),
        blue=defense(),
        green=bystander(**using("emotion-control")),
        deal=True,
    )
    assert (scene.outcome, scene.totals, scene.score("blue")) == ("deal", None, 1)


def test_force_field_sends_home_the_allies_named():
    scene = play(
        red=offense(),
        blue=defense(hand=["force-field"], does=["force-field", "green"]),
        green=offense_ally(ships=3),
        yellow=offense_ally(ships=2),
    )
    assert (scene.totals, scene.score("green"), scene.score("yellow")) == ((16, 10), 0, 1)


def test_ionic_gas_stops_compensation_and_rewards_but_not_the_loss():
    scene = play(
        red=offense(ships=3, card="negotiate"),
        blue=defense(hand=["attack-08"]),
        green=defense_ally(ships=2),
        yellow=bystander(**using("ionic-gas")),
    )
    assert (scene.warp("red"), scene.hand("red"), scene.hand("green")) == (3, [], [])


def test_mobius_tubes_free_everyone_and_are_the_offenses_alone():
    scene = play(
        start="regroup",
        red=offense(warp=3, **using("mobius-tubes")),
        blue=defense(card="attack-40", warp=2),
        green=bystander(warp=5, hand=["mobius-tubes"]),
    )
    assert [scene.warp(colour) for colour in scene.colours] == [4, 0, 0]
    assert not scene.offered("green")


def test_plague_costs_three_ships_and_a_card_of_each_type_held():
    hand = ["attack-04", "attack-08", "attack-40", "negotiate", "negotiate", "flare-virus"]
    scene = play(
        start="regroup",
        red=offense(**using("plague:green")),
        blue=defense(),
        green=bystander(hand=hand, does=["attack-08"]),
    )
    assert (scene.warp("green"), scene.hand("green")) == (
        3,
        ["attack-04", "attack-40", "negotiate"],
    )


def test_quash_turns_a_deal_into_a_failed_one():
    scene = play(
        red=offense(card="negotiate"),
        blue=defense(card="negotiate"),
        green=bystander(**using("quash")),
        deal=True,
    )
    assert (scene.outcome, scene.warp("red"), scene.warp("blue")) == ("no-deal", 3, 3)
    assert (scene.score("red"), scene.game.state.turn.successful) == (0, False)


def test_a_card_zap_promised_in_a_quashed_deal_is_its_givers_and_playing_it_fails_the_deal():
    promise = ["card:0:1:card-zap"]
    scene = play(
        red=offense(card="negotiate", **using("card-zap")),
        blue=defense(card="negotiate"),
        green=bystander(**using("quash")),
        answers={"ask.deal": [promise, promise]},
    )
    assert (scene.outcome, scene.hand("blue")) == ("no-deal", [])


def test_reinforcements_are_played_in_any_order_until_all_pass():
    scene = play(
        red=offense(ships=2, card="attack-08"),
        blue=defense(ships=1, card="attack-04", **using("reinforcement-2")),
        green=defense_ally(ships=1, **using("reinforcement-3")),
        yellow=offense_ally(ships=1, **using("reinforcement-3")),
        purple=bystander(hand=["reinforcement-5"]),
    )
    assert (scene.totals, scene.outcome) == ((14, 11), "offense")
    assert not scene.offered("purple")


def test_a_player_who_passed_may_answer_a_later_reinforcement():
    scene = play(
        red=offense(hand=["reinforcement-2"]),
        blue=defense(**using("reinforcement-5")),
        answers={"red window.Revealed": [["pass"], ["reinforcement-2:offense"]]},
    )
    assert scene.totals == (16, 15)


def test_a_reinforcement_may_go_to_the_other_side():
    assert play(red=offense(**using("reinforcement-5:defense")), blue=defense()).totals == (14, 15)


@pytest.mark.parametrize(("alien", "worthwhile"), [(None, True), ("masochist", False)])
def test_the_hint_for_mobius_tubes_spares_a_win_by_lost_ships(alien, worthwhile):
    scene = Scene(
        start="regroup", red=offense(alien, warp=12, hand=["mobius-tubes"]), blue=defense()
    )
    assert (scene.until("EncounterStarts").option("mobius-tubes").worth > 0) == worthwhile


def test_the_hint_for_mobius_tubes_stops_another_players_win_by_lost_ships():
    scene = Scene(
        start="regroup", red=offense(hand=["mobius-tubes"]), blue=defense("masochist", warp=16)
    )
    assert scene.until("EncounterStarts").option("mobius-tubes").worth > 0


@pytest.mark.parametrize(("alien", "worthwhile"), [(None, True), ("masochist", False)])
def test_the_hint_for_plague_feeds_no_win_by_lost_ships(alien, worthwhile):
    leader = defense(alien, warp=8, colonies={f"red-{n}": 1 for n in range(1, 5)})
    scene = Scene(start="regroup", red=offense(hand=["plague"]), blue=leader)
    assert (scene.until("EncounterStarts").option("plague:blue").worth > 0) == worthwhile


def test_miser_may_pay_the_plague_from_the_hoard():
    scene = play(
        start="regroup",
        red=offense(**using("plague:green")),
        blue=defense(),
        green=bystander("miser", hand=["attack-40"], sheet=["attack-04", "attack-08", "morph"]),
    )
    assert (scene.hand("green"), scene.pile(piles.sheet("miser"))) == (
        ["attack-40"],
        ["attack-08", "morph"],
    )
