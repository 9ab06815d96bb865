"""Positions that `hard` once got wrong, and what it concludes from what it has seen and heard."""

from collections import Counter

import pytest

from cosmic_tui.bots import Sight, make_bot
from cosmic_tui.bots.levels import evaluation_for
from cosmic_tui.bots.model.board import SILENCE, Board
from cosmic_tui.bots.model.duel import plain_duel
from cosmic_tui.bots.model.forecast import Forecast
from cosmic_tui.bots.model.hearsay import Hearsay, Word
from cosmic_tui.bots.model.lineup import present_lineup
from cosmic_tui.bots.model.outlook import Outlook
from cosmic_tui.bots.talking.conversation import Conversation
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.talk.remarks import Remark
from tests.bots.test_play import WEAK, abroad, advice, table
from tests.kit import bystander, defense, offense


def picks_by_seed(scene, topic, colour, seeds=6):
    decision = scene.until(topic, colour)
    sight = Sight(scene.game, decision.seat)
    bots = (make_bot("hard", rulebook(), decision.seat, seed) for seed in range(seeds))
    return Counter(" ".join(bot.answer(decision, sight)) for bot in bots)


def test_masochist_zaps_the_zap_that_would_cancel_its_win():
    homes = {f"green-{number}": 0 for number in range(1, 6)}
    scene = table(
        green=bystander("masochist", hand=["card-zap", *WEAK], warp=20, colonies=homes),
        blue=defense(hand=["cosmic-zap", *WEAK]),
        red=offense(hand=WEAK * 4),
        start="regroup",
    )
    scene.answer(scene.until("Announced", "blue"), "cosmic-zap:green")
    [pick] = picks_by_seed(scene, "Announced", "green")
    assert pick.startswith("card-zap")


@pytest.mark.parametrize("kept", [[], ["attack-40"], ["attack-40", "attack-30"]])
def test_oracle_beats_a_negotiate_in_sight_with_a_low_attack(kept):
    scene = table(
        red=offense("oracle", card="attack-30", hand=["attack-04", *WEAK * 2, *kept]),
        blue=defense(card="negotiate", hand=WEAK, colonies={"blue-1": 1}),
    )
    assert picks_by_seed(scene, "ask.card", "red", seeds=3).keys() <= {"attack-04", *WEAK}


@pytest.mark.parametrize(("host", "pick"), [("grudge", "offense"), ("clone", "stay-out")])
def test_grudge_is_not_refused_where_another_would_be(host, pick):
    homes = {"green-1": 3, "green-2": 1, "green-3": 1, "green-4": 0, "green-5": 0}
    scene = table(
        red=offense(host, ships=1, hand=WEAK),
        blue=defense(hand=WEAK * 4),
        green=bystander(hand=WEAK, warp=14, colonies=homes | {"blue-1": 1}),
    )
    scene.answer(scene.until("ask.invite", "red"), "green")
    assert advice(scene, "hard", "ask.ally", "green").picks == [pick]


def test_its_card_against_sorcerer_cannot_be_foretold():
    scene = table(
        red=offense(card="attack-14", hand=["negotiate", "attack-04", "attack-08"]),
        blue=defense("sorcerer", hand=WEAK * 3),
    )
    [(_, most)] = picks_by_seed(scene, "ask.card", "red", seeds=40).most_common(1)
    assert most <= 30


def test_the_lone_leader_is_not_invited_to_an_attack():
    scene = table(red=offense(card="attack-04", ships=1), green=bystander(colonies=abroad(3)))
    assert "green" not in advice(scene, "hard", "ask.invite", "red").picks


def test_an_attacker_who_has_no_cards_is_not_joined():
    scene = table()
    scene.answer(scene.until("ask.invite", "red"), "green")
    scene.until("ask.invite", "blue")
    scene.clear(piles.hand(0))
    picks, reason = advice(scene, "hard", "ask.ally", "green")
    assert (picks, reason.key) == (["stay-out"], "bots.no-card")


@pytest.mark.parametrize("claw", ["attack-12", "attack-13"])
def test_the_card_that_is_known_to_be_the_claw_is_not_laid(claw):
    scene = table(red=offense(card="attack-12", hand=["attack-13"]), green=bystander("the-claw"))
    scene.clear(piles.sheet("the-claw"))
    scene.add(piles.sheet("the-claw"), claw, seen_by=EVERYONE)
    assert claw not in picks_by_seed(scene, "ask.card", "red", seeds=3)


@pytest.mark.parametrize("claw", ["attack-12", "attack-13"])
def test_a_card_that_was_seen_in_the_hand_before_a_swap_is_taken_for_the_claw(claw):
    scene = table(
        red=offense(card="attack-12", hand=["attack-13"]),
        green=bystander(
            "the-claw", hand=["negotiate"], sheet=["attack-04"], does=["the-claw/swap"]
        ),
        start="regroup",
    )
    scene.add(piles.hand(scene.seat("green")), claw, seen_by=EVERYONE)
    assert claw not in picks_by_seed(scene, "ask.card", "red", seeds=3)


def outlook(scene, colour, heard=SILENCE, words=()):
    board = Board(scene.view(colour), evaluation_for(rulebook(), True), heard)
    forecast = Forecast(board, present_lineup(board), plain_duel(board.encounter), counts=True)
    return Outlook(forecast, frozenset(words))


def test_a_promise_changes_the_card_that_it_expects():
    scene = table()
    scene.until("ask.card", "red")

    def chance(*said):
        forecast = outlook(scene, "red", Hearsay({1: list(said)})).forecast
        return forecast.chance(present_lineup(forecast.board), "attack-08")

    assert chance("strong") + 0.1 < chance() < chance("negotiate") - 0.1


def test_a_promise_to_stay_away_makes_an_attack_worth_more():
    scene = table()
    scene.until("ask.invite", "red")

    def worth(*words):
        seen = outlook(scene, "red", words=words)
        return seen.with_guests(present_lineup(seen.board), "offense", [])

    assert worth(Word(2, "defense", "away"), Word(3, "defense", "away")) > worth()


def test_one_who_has_often_refused_an_attack_is_not_counted_on():
    scene = table()
    scene.until("ask.invite", "red")

    def chance(refusals):
        forecast = outlook(scene, "red", Hearsay(choosiness={2: refusals})).forecast
        lineup = present_lineup(forecast.board)
        return forecast.joining.chances(lineup, 2, ["offense"], frozenset())["offense"]

    assert chance(0.7) < chance(0.1) - 0.1


@pytest.mark.parametrize(("card", "parleys"), [("attack-04", True), ("attack-40", False)])
def test_it_would_share_the_win_by_a_deal_only_where_it_cannot_fight(card, parleys):
    scene = table(
        red=offense(hand=WEAK * 2, colonies=abroad(4)),
        blue=defense(card=card, hand=["negotiate"], colonies=abroad(4)),
    )
    scene.until("ask.card", "blue")
    bot = make_bot("hard", rulebook(), 1, 0).player
    sight = Sight(scene.game, 1, Conversation(scene.game).ledger)
    assert (bot.gain(sight, Remark(1, "negotiate", 0)) > 0) == parleys


@pytest.mark.parametrize(("colonies", "gained"), [(3, 1), (4, 0)])
def test_no_colony_is_expected_of_a_deal_with_one_who_cannot_be_given_any(colonies, gained):
    scene = table(blue=defense(hand=WEAK, colonies=abroad(colonies)))
    scene.until("ask.card", "red")
    forecast = outlook(scene, "red").forecast
    dealt = forecast.by_the_rules(present_lineup(forecast.board), "deal")
    assert dealt.standings[0].needs == 5 - gained


@pytest.mark.parametrize(("alien", "progress"), [("ace", 0.9), ("clone", 0.0)])
def test_a_colony_is_seen_to_bring_ace_to_the_brink(alien, progress):
    scene = table(green=bystander(alien))
    scene.until("ask.invite", "red")
    forecast = outlook(scene, "red").forecast
    joined = present_lineup(forecast.board).sending(2, "offense", 1)
    assert forecast.by_the_rules(joined, "offense").standings[2].progress == progress
