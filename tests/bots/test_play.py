"""They play Cosmic."""

import pytest
from msgspec.structs import replace

from cosmic_tui.bots import Sight, make_bot
from cosmic_tui.bots.model.lineup import present_lineup
from cosmic_tui.bots.temperament import TEMPERAMENTS, temperament_of
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally

THINKERS = pytest.mark.parametrize("level", ["normal", "hard"])
WEAK = ["attack-06", "attack-08"]


def abroad(count, system="yellow"):
    return {f"{system}-{number}": 1 for number in range(1, count + 1)}


def advice(scene, level, topic, colour, seed=0):
    decision = scene.until(topic, colour)
    bot = make_bot(level, rulebook(), decision.seat, seed)
    advised = bot.advise(decision, Sight(scene.game, decision.seat))
    decision.check(advised.picks)
    return advised


def table(**players):
    usual = {
        "red": offense(hand=WEAK),
        "blue": defense(hand=WEAK),
        "green": bystander(hand=WEAK),
        "yellow": bystander(hand=WEAK),
    }
    return Scene(**usual | players)


def show_blues_only_card(scene, face):
    scene.clear(piles.hand(1))
    scene.add(piles.hand(1), face, seen_by=eyes(0) | eyes(1))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_nobody_is_invited_to_land_their_last_colony(level):
    scene = table(green=bystander(colonies=abroad(4)))
    picks, reason = advice(scene, level, "ask.invite", "red")
    assert "green" not in picks
    assert (reason.key, reason.values) == ("bots.shun", {"who": [2]})


def test_normal_says_that_it_leaves_out_one_who_has_nothing_to_gain():
    scene = table(green=bystander(colonies={"blue-1": 1}))
    picks, reason = advice(scene, "normal", "ask.invite", "red")
    assert (picks, reason.key, reason.values) == (["yellow"], "bots.no-gain", {"who": [2]})


def test_normal_neither_invites_nor_helps_one_who_needs_a_single_colony():
    scene = table(green=bystander("ace"))
    assert advice(scene, "normal", "ask.invite", "red").picks == ["yellow"]
    scene = table(red=offense("ace"), answers={"ask.invite": [["green"], ["green"]]})
    assert advice(scene, "normal", "ask.ally", "green").picks == ["defense"]


def test_normal_invites_a_straggler_and_not_the_leader():
    scene = table(green=bystander(colonies=abroad(3)))
    assert advice(scene, "normal", "ask.invite", "red").picks == ["yellow"]


@THINKERS
@pytest.mark.parametrize(("card", "shared"), [("attack-12", True), ("attack-40", False)])
def test_a_win_is_shared_only_where_it_cannot_be_had_alone(level, card, shared):
    scene = table(
        red=offense(card=card, hand=WEAK, colonies=abroad(4)),
        blue=defense(colonies=abroad(4)),
        green=bystander(colonies=abroad(4)),
    )
    show_blues_only_card(scene, "attack-08")
    assert ("green" in advice(scene, level, "ask.invite", "red").picks) == shared


@THINKERS
def test_the_table_gangs_up_on_a_player_about_to_win(level):
    scene = table(red=offense(colonies=abroad(4), hand=WEAK))
    scene.answer(scene.until("ask.invite", "red"), "green")
    scene.answer(scene.until("ask.invite", "blue"), "green")
    picks, reason = advice(scene, level, "ask.ally", "green")
    assert (picks, reason.key) == (["defense"], "bots.block")
    scene.answer(scene.until("ask.ally", "green"), "defense")
    assert len(advice(scene, level, "ask.commit", "green").picks) == 4


@THINKERS
def test_it_joins_the_attack_that_wins_it_the_game(level):
    scene = table(green=offense_ally(colonies=abroad(4)))
    assert advice(scene, level, "ask.ally", "green").picks == ["offense"]


@THINKERS
def test_the_best_card_is_played_for_the_game(level):
    scene = table(
        red=offense(card="attack-23", hand=["attack-04", "negotiate"], colonies=abroad(4))
    )
    assert advice(scene, level, "ask.card", "red").picks == ["attack-23"]


@THINKERS
def test_it_plays_low_where_its_power_makes_low_win(level):
    scene = table(
        red=offense("anti-matter", card="attack-20", hand=["attack-04"], colonies=abroad(4))
    )
    assert advice(scene, level, "ask.card", "red").picks == ["attack-04"]


@THINKERS
def test_a_lost_cause_is_met_with_a_negotiate_for_the_compensation(level):
    scene = table(
        red=offense("virus", hand=["attack-20"] * 6),
        blue=defense(card="attack-14", hand=["negotiate"]),
        green=offense_ally(),
    )
    assert advice(scene, level, "ask.card", "blue").picks == ["negotiate"]


def test_hard_remembers_a_card_that_it_was_shown():
    def chance_against(shown):
        scene = Scene(
            red=offense(card="attack-08", hand=["attack-00"], colonies=abroad(4, "green")),
            blue=defense(card="attack-00"),
            green=bystander(),
        )
        if shown:
            scene.game.learn(scene.game.pile(piles.hand(1)), eyes(0))
        return advice(scene, "hard", "ask.card", "red").reason.values["n"]

    assert chance_against(shown=False) < 80 < chance_against(shown=True)


def test_hard_counts_the_cards_that_are_gone():
    high = [
        card.id
        for card in rulebook().catalog.of_kind("attack")
        for _ in range(card.copies * (card.value >= 10))
    ]

    def chance(gone):
        scene = table(
            red=offense(card="attack-10", hand=["attack-00"], colonies=abroad(4)), discard=gone
        )
        return advice(scene, "hard", "ask.card", "red").reason.values["n"]

    assert chance(high) > chance([])


@THINKERS
@pytest.mark.parametrize(("colonies", "zaps"), [(0, False), (4, True)])
def test_a_zap_is_kept_for_when_it_matters(level, colonies, zaps):
    scene = table(
        red=offense("virus", card="attack-04", colonies=abroad(colonies)),
        blue=defense(card="attack-08" if zaps else "attack-30", hand=["cosmic-zap"]),
    )
    assert advice(scene, level, "Announced", "blue").picks == ["cosmic-zap:red" if zaps else "pass"]


def test_hard_sees_that_its_reinforcement_would_give_the_game_away():
    scene = table(
        red=offense(card="attack-04", colonies=abroad(4)),
        blue=defense(card="attack-10"),
        green=offense_ally(hand=["reinforcement-5"]),
    )
    assert advice(scene, "hard", "Revealed", "green").picks == ["pass"]


@THINKERS
def test_ships_are_sent_without_giving_up_the_third_home_colony(level):
    homes = {"green-1": 1, "green-2": 1, "green-3": 2, "green-4": 0, "green-5": 0}
    scene = table(green=defense_ally(ships=1, warp=16, colonies=homes))
    assert advice(scene, level, "ask.commit", "green").picks == ["green-3"]


@THINKERS
def test_an_alien_that_wins_by_losing_ships_throws_its_last_ones_away(level):
    homes = {f"red-{number}": int(number < 5) for number in range(1, 6)}
    scene = table(
        red=offense("masochist", card="attack-30", hand=["attack-01"], warp=16, colonies=homes)
    )
    assert advice(scene, level, "ask.card", "red").picks == ["attack-01"]


def test_five_seats_have_five_temperaments():
    assert {temperament_of(seat, 7) for seat in range(5)} == set(TEMPERAMENTS)


def test_the_bold_send_more_ships_than_the_wary():
    sent = {}
    for seed in range(20):
        picks = advice(table(green=offense_ally()), "normal", "ask.commit", "green", seed).picks
        sent[temperament_of(2, seed).name] = len(picks)
    assert sent["bold"] > sent["steady"] > sent["wary"]


def test_easy_spends_no_card_against_a_player():
    def picks(level):
        scene = table(
            red=offense(hand=["plague"]), green=bystander(colonies=abroad(4)), start="regroup"
        )
        return advice(scene, level, "EncounterStarts", "red").picks

    assert (picks("easy"), picks("normal")) == (["pass"], ["plague:green"])


@THINKERS
@pytest.mark.parametrize(("colonies", "pick"), [(0, "red-4"), (4, "redraw")])
def test_a_third_home_colony_is_guarded_unless_the_game_is_there_to_win(level, colonies, pick):
    planets = {"red-4": 0, "red-5": 0} | abroad(colonies)
    scene = table(red=offense(hand=WEAK, colonies=planets), destiny=["destiny-red"])
    assert advice(scene, level, "ask.own-colour", "red").picks == [pick]


def test_hard_launches_a_full_fleet_where_its_power_multiplies_by_ships():
    scene = table(red=offense("virus", card="attack-06", hand=WEAK))
    assert len(advice(scene, "hard", "ask.launch", "red").picks) == 4


@pytest.mark.parametrize(("colonies", "pick"), [(0, "offense"), (3, "stay-out")])
def test_easy_stops_riding_along_once_it_is_well_on_its_way(colonies, pick):
    scene = table(green=offense_ally(colonies=abroad(colonies)))
    assert advice(scene, "easy", "ask.ally", "green").picks == [pick]


def test_hard_aims_where_a_partner_can_win_with_it_and_so_will_come():
    scene = table(
        red=offense(card="attack-15", hand=WEAK, colonies=abroad(4)),
        blue=defense(colonies=abroad(4)),
        green=bystander(colonies=abroad(4, "blue")),
        purple=bystander(colonies=abroad(4, "blue")),
    )
    show_blues_only_card(scene, "attack-08")
    assert advice(scene, "normal", "ask.planet", "red").picks != ["blue-5"]
    assert advice(scene, "hard", "ask.planet", "red").picks == ["blue-5"]


def test_hard_sends_the_defenders_home_when_the_game_is_there_to_win():
    scene = table(
        red=offense(card="attack-12", hand=["force-field"], colonies=abroad(4)),
        green=defense_ally(ships=4),
    )
    assert advice(scene, "hard", "AlliancesFormed", "red").picks == ["force-field"]


def test_hard_expects_a_better_card_from_an_offense_that_asks_for_no_help():
    def chance(*guests):
        scene = table(
            red=offense(hand=WEAK * 4, colonies=abroad(4)),
            blue=defense(card="attack-12", hand=["attack-00"]),
            green=bystander(colonies=abroad(4)),
        )
        scene.answer(scene.until("ask.invite", "red"), *guests)
        for guest in guests:
            scene.answer(scene.until("ask.ally", guest), "stay-out")
        return advice(scene, "hard", "ask.card", "blue").reason.values["n"]

    assert chance() < chance("green")


@pytest.mark.parametrize("alien", ["anti-matter", "clone"])
def test_hard_expects_an_ally_to_help_even_where_ships_are_subtracted(alien):
    scene = table(red=offense(alien, card="attack-12"))
    scene.until("ask.invite", "red")
    forecast = make_bot("hard", rulebook(), 0, 0).player.forecast(Sight(scene.game, 0))
    alone = present_lineup(forecast.board)
    helped = alone.sending(2, "offense", 4)
    assert forecast.chance(helped, "attack-12") > forecast.chance(alone, "attack-12") + 0.05


def test_easy_defends_with_its_best_card_when_the_game_is_at_stake():
    scene = table(
        red=offense(hand=WEAK, colonies=abroad(4)),
        blue=defense(card="attack-40", hand=["negotiate"]),
    )
    assert advice(scene, "easy", "ask.card", "blue").picks == ["attack-40"]


@THINKERS
def test_nobody_helps_a_defense_whose_win_would_run_out_the_clock(level):
    scene = table(
        blue=defense("tick-tock", hand=WEAK, tokens=1), green=bystander(colonies={"blue-1": 1})
    )
    scene.answer(scene.until("ask.invite", "red"))
    scene.answer(scene.until("ask.invite", "blue"), "green")
    assert advice(scene, level, "ask.ally", "green").picks == ["stay-out"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_where_defenders_land_the_defense_does_not_invite_a_last_colony(level):
    scene = table(green=bystander(colonies=abroad(4)), hazards=["reverse-rewards"])
    scene.answer(scene.until("ask.invite", "red"))
    assert "green" not in advice(scene, level, "ask.invite", "blue").picks


@pytest.mark.parametrize(
    ("alien", "pick"), [("macron", "pass"), ("hacker", "flare-philanthropist:red")]
)
def test_a_power_is_lent_to_disarm_a_leader_only_if_it_is_no_use_in_a_fight(alien, pick):
    scene = table(
        red=offense("virus", colonies=abroad(4)),
        green=bystander(alien, hand=["flare-philanthropist"]),
        start="regroup",
    )
    assert advice(scene, "normal", "EncounterStarts", "green").picks == [pick]


def test_hard_tries_a_cards_question_out_and_overrules_a_bad_default():
    scene = table(
        red=offense(card="attack-40", hand=WEAK),
        blue=defense(hand=["plague", *WEAK], does=["plague:red"]),
        start="regroup",
    )
    asked = replace(scene.until("plague.which", "red"), default=["attack-40"])
    picks, reason = make_bot("hard", rulebook(), 0, 0).advise(asked, Sight(scene.game, 0))
    assert (picks[0] in WEAK, reason.key) == (True, "bots.tried-answer")
