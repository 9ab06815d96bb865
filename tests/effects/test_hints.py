"""The hints by which bots spend cards: above 0 helps, and a zap is spent above 1."""

import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play

ZAP = ["cosmic-zap"]
FOUR_COLONIES = {f"green-{n}": 1 for n in range(1, 5)}


def worth(window, colour, option, **written):
    return Scene(**written).until(window, colour).option(option).worth


def zap_worth(red, **blue):
    blue = defense(hand=ZAP, **blue)
    return worth("Announced", "blue", "cosmic-zap:red", red=red, blue=blue)


@pytest.mark.parametrize(
    ("card", "spent"), [("attack-06", False), ("attack-20", True), ("attack-40", False)]
)
def test_a_power_is_zapped_only_where_it_would_turn_the_encounter(card, spent):
    assert (zap_worth(offense("virus"), card=card) > 1) == spent


def test_a_power_that_would_lose_for_its_owner_is_not_zapped():
    assert zap_worth(offense("anti-matter", card="attack-30")) < 0


def test_a_zap_is_not_spent_on_a_look_at_the_hand():
    assert zap_worth(offense("mind", does=["power"])) < 0


def test_a_defending_ally_zaps_an_offense_that_is_about_to_win_the_game():
    hint = worth(
        "Announced",
        "green",
        "cosmic-zap:red",
        red=offense("virus", colonies=FOUR_COLONIES),
        blue=defense(card="attack-20"),
        green=defense_ally(hand=ZAP),
    )
    assert hint > 1


@pytest.mark.parametrize(("tokens", "spent"), [(1, True), (5, False)])
def test_tick_tock_is_zapped_for_its_last_token(tokens, spent):
    assert (zap_worth(offense("tick-tock", tokens=tokens), card="attack-40") > 1) == spent


def test_a_win_by_a_power_is_zapped():
    hint = worth(
        "Announced",
        "blue",
        "cosmic-zap:green",
        start="regroup",
        red=offense(warp=8),
        blue=defense(warp=8, hand=ZAP),
        green=bystander("sadist", does=["power"]),
    )
    assert hint > 1


@pytest.mark.parametrize("card", ["card-zap", "flare-healer"])
def test_human_does_not_stop_the_zap_that_wins_for_it(card):
    scene = Scene(
        red=offense("human", hand=[card]),
        blue=defense(card="attack-40"),
        green=offense_ally(hand=ZAP, does=["cosmic-zap:red"]),
    )
    [option] = [each for each in scene.until("Announced", "red").options if each.card == card]
    assert option.worth < 0


def test_the_winner_zaps_an_onlookers_emotion_control():
    hint = worth(
        "Announced",
        "red",
        "card-zap:green",
        red=offense(hand=["card-zap"]),
        blue=defense(),
        green=bystander(hand=["emotion-control"], does=["emotion-control"]),
    )
    assert hint > 1


@pytest.mark.parametrize(("term", "spent"), [("colony:1:0:blue-2", True), ("any-card:1:0:", False)])
def test_quash_is_kept_unless_the_leader_gains_a_colony(term, spent):
    hint = worth(
        "DealAgreed",
        "green",
        "quash",
        red=offense(card="negotiate", colonies=FOUR_COLONIES),
        blue=defense(card="negotiate", hand=["morph"]),
        green=bystander(hand=["quash"]),
        answers={"ask.deal": [[term], [term]]},
    )
    assert (hint > 0) == spent


@pytest.mark.parametrize(("kept", "spent"), [("attack-40", True), ("attack-04", False)])
def test_ionic_gas_guards_only_a_hand_worth_guarding(kept, spent):
    red, blue = offense(hand=["ionic-gas", kept, kept]), defense(card="negotiate")
    assert (worth("Payouts", "red", "ionic-gas", red=red, blue=blue) > 0) == spent


def test_an_onlookers_force_field_strips_an_offense_that_is_about_to_win_the_game():
    hint = worth(
        "AlliancesFormed",
        "green",
        "force-field",
        red=offense(colonies=FOUR_COLONIES),
        blue=defense(),
        green=bystander(hand=["force-field"]),
        yellow=offense_ally(),
    )
    assert hint > 1


def test_no_reinforcement_is_spent_that_the_win_does_not_need():
    # 14 against 21: the +3 and the +5 are enough.
    red = offense(hand=[f"reinforcement-{n}" for n in (2, 3, 5)])
    asked = Scene(red=red, blue=defense(card="attack-15", ships=6)).until("Revealed", "red")
    helpful = [each.id for each in asked.options if each.worth > 0]
    assert helpful == ["reinforcement-3:offense", "reinforcement-5:offense"]


@pytest.mark.parametrize(
    ("blue", "best"),
    [
        (defense(), "kicker-2"),
        (defense("anti-matter"), "kicker-0"),
        (defense("loser", does=["power"]), "kicker-0"),
    ],
)
def test_kicker_0_is_for_when_the_low_total_wins(blue, best):
    scene = Scene(red=offense(hand=["kicker-0", "kicker-2"]), blue=blue)
    scene.run(Phase.PLANNING).run(Phase.REVEAL)
    asked = [each for each in scene.asked if each.window and each.seat == 0][-1]
    assert [each.id for each in asked.options if each.worth > 0] == [best]


@pytest.mark.parametrize(("hand", "helps"), [(["reinforcement-5"], True), ([], False)])
def test_super_warpish_counts_on_the_reinforcements_in_hand(hand, helps):
    # 17 against 24, and the flare takes off 3.
    red, blue = offense("warpish", hand=["flare-warpish", *hand]), defense(card="attack-20", warp=3)
    assert (worth("Revealed", "red", "flare-warpish", red=red, blue=blue) > 1) == helps


def test_super_reserve_plays_its_high_attack_where_a_low_one_must_follow():
    # 14 against 24.
    red = offense("reserve", hand=["flare-reserve", "attack-08", "attack-04"])
    scene = Scene(red=red, blue=defense(card="attack-20"))
    for option in ("flare-reserve:offense", "reserve/reinforce:offense"):
        asked = scene.until("Revealed", "red")
        assert asked.option(option).worth > 1
        scene.answer(asked, option)
    assert scene.run().totals == (26, 24)


def test_with_its_flare_citadel_builds_at_the_planet_that_it_will_attack():
    does = ["citadel/build", "power", "flare-citadel"]
    red = offense("citadel", hand=["flare-citadel", "attack-08"], does=does)
    assert play(red=red, blue=defense(card="attack-15")).totals == (14, 11)


@pytest.mark.parametrize(("card", "helps"), [("attack-08", True), ("attack-30", False)])
def test_calculator_equalizes_with_the_card_that_is_likely_the_lower(card, helps):
    red = offense("calculator", card=card)
    assert (worth("CardsChosen", "red", "calculator", red=red, blue=defense()) > 0) == helps


@pytest.mark.parametrize(("alien", "helps"), [(None, True), ("relic", False)])
def test_a_poor_hand_is_not_changed_where_that_would_win_relic_the_game(alien, helps):
    hint = worth(
        "BeforeCards",
        "red",
        "flare-invader",
        red=offense(card="attack-04", hand=["flare-invader"]),
        blue=defense(),
        green=bystander(),
        yellow=bystander(alien, colonies=FOUR_COLONIES),
    )
    assert (hint > 0) == helps


@pytest.mark.parametrize(("alien", "helps"), [(None, True), ("masochist", False)])
def test_masochist_saves_no_ship_with_a_wild_flare(alien, helps):
    blue = defense(alien, hand=["flare-zombie"])
    assert (worth("Losing", "blue", "flare-zombie", red=offense(), blue=blue) > 0) == helps


@pytest.mark.parametrize(("ships", "helps"), [(4, True), (1, False)])
def test_wild_human_is_not_given_up_for_an_attack_that_still_loses(ships, helps):
    red = offense(card="negotiate", ships=ships, hand=["flare-human"])
    blue = defense(card="attack-40")
    assert (worth("Revealed", "red", "flare-human", red=red, blue=blue) > 0) == helps


@pytest.mark.parametrize(("alien", "left"), [(None, 1), ("masochist", 2)])
def test_by_default_masochist_leaves_its_ships_in_the_warp(alien, left):
    zombie = offense("zombie", hand=["flare-zombie"], does=["flare-zombie"])
    raised = play(red=zombie, blue=defense(), green=offense_ally(alien, warp=2))
    patriot = offense_ally(alien, warp=2, hand=["flare-patriot"], does=["flare-patriot"])
    honoured = play(red=offense(), blue=defense(), green=patriot)
    assert (raised.warp("green"), honoured.warp("green")) == (left, left)
