"""Bots listen, keep their word or lie, and remember."""

import pytest

from cosmic_tui.bots import make_bot
from cosmic_tui.bots.temperament import character_of
from cosmic_tui.effects import rulebook
from cosmic_tui.talk.promises import Promise, Verdict
from tests.kit import bystander, defense, offense
from tests.talk.talking import BLUE, GREEN, HONEST, LIAR, RED, WEAK, YELLOW, Talking, abroad

THINKERS = pytest.mark.parametrize("level", ["normal", "hard"])
PEACEABLE = {"card": "attack-12", "hand": ["negotiate", "attack-04"]}


def has_lied(scene, liar, to, times=1):
    scene.ledger.verdicts += [Verdict(Promise(liar, "negotiate", to), False, 0)] * times


@THINKERS
def test_it_negotiates_as_it_agreed_to(level):
    scene = Talking(blue=defense(**PEACEABLE)).seat_bot(BLUE, level)
    assert level == "hard" or scene.bot_picks("ask.card", "blue") == ["attack-12"]
    scene.reach("ask.card", "blue")
    assert scene.say(RED, "negotiate", BLUE).act == "yes"
    assert scene.bot_picks("ask.card", "blue") == ["negotiate"]


def test_a_liar_agrees_to_negotiate_and_attacks_with_its_least():
    scene = Talking(red=offense(**PEACEABLE)).seat_bot(RED, character=LIAR)
    scene.reach("ask.card", "red")
    assert scene.say(BLUE, "negotiate", RED).act == "yes"
    assert scene.bot_picks("ask.card", "red") == ["attack-04"]


@pytest.mark.parametrize("hand", [["attack-04"], ["attack-40", "negotiate"]])
def test_a_refusal_to_negotiate_does_not_tell_what_it_holds(hand):
    scene = Talking(blue=defense(hand=hand)).seat_bot(BLUE)
    scene.reach("ask.card", "red")
    assert scene.say(RED, "negotiate", BLUE).why == "fight"


@pytest.mark.parametrize(
    ("victim", "times", "why"), [(BLUE, 1, "trust"), (GREEN, 1, "trust"), (GREEN, 0, "")]
)
def test_it_does_not_negotiate_on_the_word_of_one_who_broke_it(victim, times, why):
    scene = Talking(blue=defense(**PEACEABLE)).seat_bot(BLUE)
    scene.reach("ask.card", "red")
    has_lied(scene, RED, victim, times)
    assert scene.say(RED, "negotiate", BLUE).why == why


def test_asking_wins_an_invitation_that_would_not_have_come():
    scene = Talking(red=offense(card="attack-30")).seat_bot(RED)
    assert scene.bot_picks("ask.invite", "red") == []
    assert scene.say(GREEN, "invite-me", RED).act == "yes"
    assert scene.bot_picks("ask.invite", "red") == ["green"]


@THINKERS
@pytest.mark.parametrize(("colonies", "why"), [(3, "leader"), (4, "game")])
def test_the_leader_asks_in_vain_and_is_told_why(level, colonies, why):
    scene = Talking(green=bystander(colonies=abroad(colonies))).seat_bot(RED, level)
    scene.reach("ask.invite", "red")
    assert scene.say(GREEN, "invite-me", RED).why == why
    assert "green" not in scene.bot_picks("ask.invite", "red")


def test_one_who_betrayed_it_is_left_out_of_its_attack():
    scene = Talking().seat_bot(RED)
    assert scene.bot_picks("ask.invite", "red") == ["green", "yellow"]
    has_lied(scene, GREEN, RED)
    assert scene.bot_picks("ask.invite", "red") == ["yellow"]


@THINKERS
def test_it_keeps_a_promise_to_defend_though_the_attack_pays_better(level):
    def side(promised):
        scene = Talking().seat_bot(GREEN, level)
        scene.reach("ask.invite", "red")
        if promised:
            scene.agree(BLUE, "join-me", GREEN)
        scene.do("ask.invite", "red", "green")
        scene.do("ask.invite", "blue", "green")
        return scene.bot_picks("ask.ally", "green")

    assert (side(promised=False), side(promised=True)) == (["offense"], ["defense"])


@THINKERS
def test_no_promise_is_worth_the_game(level):
    scene = Talking(red=offense(colonies=abroad(4))).seat_bot(GREEN, level)
    scene.reach("ask.invite", "red")
    assert scene.say(RED, "stay-out", GREEN).why == "game"
    scene.agree(RED, "join-me", YELLOW)
    scene.seat_bot(YELLOW, level)
    scene.do("ask.invite", "red", "yellow")
    scene.do("ask.invite", "blue", "yellow")
    assert scene.bot_picks("ask.ally", "yellow") == ["defense"]


def test_a_strong_card_is_believed_until_its_player_is_caught_lying():
    def card(lies):
        scene = Talking(blue=defense(card="attack-10", hand=["attack-04"])).seat_bot(BLUE)
        scene.reach("ask.card", "red")
        has_lied(scene, RED, GREEN, lies)
        scene.say(RED, "strong")
        return scene.bot_picks("ask.card", "blue")

    assert (card(lies=0), card(lies=1)) == (["attack-04"], ["attack-10"])


def test_a_person_is_told_why_an_invitation_is_turned_down():
    scene = Talking(red=offense(colonies=abroad(4), hand=WEAK)).seat_bot(GREEN)
    scene.do("ask.invite", "red", "green")
    scene.do("ask.invite", "blue")
    scene.answer(scene.reach("ask.ally", "green"), *scene.bot_picks("ask.ally", "green"))
    scene.talk.go_on({GREEN: scene.bots[GREEN]})
    [said] = scene.ledger.remarks
    assert (said.by, said.act, said.to, said.why) == (GREEN, "no", RED, "game")


def test_eight_seats_have_eight_characters():
    assert all(len({character_of(seat, seed) for seat in range(8)}) == 8 for seed in range(20))


def test_one_who_called_to_stop_the_leader_does_not_join_them():
    def side(calls):
        scene = Talking(red=offense(colonies=abroad(3))).seat_bot(GREEN)
        scene.reach("ask.invite", "red")
        if calls:
            scene.say(GREEN, "stop-leader", about=RED)
            assert scene.say(RED, "join-me", GREEN).why == "leader"
        scene.do("ask.invite", "red", "green")
        scene.do("ask.invite", "blue")
        return scene.bot_picks("ask.ally", "green")

    assert side(calls=False) == ["offense"] != side(calls=True)


def test_the_defense_agrees_to_stop_its_attacker_though_as_far_ahead():
    scene = Talking(red=offense(colonies=abroad(3)), blue=defense(colonies=abroad(3))).seat_bot(
        BLUE
    )
    scene.reach("ask.invite", "red")
    assert scene.say(GREEN, "stop-leader", about=RED).act == "yes"


def test_one_who_goes_alone_does_not_say_that_it_is_full():
    scene = Talking(red=offense(card="attack-30", colonies=abroad(4))).seat_bot(RED)
    scene.reach("ask.invite", "red")
    assert scene.say(GREEN, "invite-me", RED).why == "alone"


def floor(scene, seat):
    scene.talk.open_floor(scene.bots)
    return [(each.act, each.to) for each in scene.ledger.remarks if each.by == seat]


@pytest.mark.parametrize(("colonies", "asks"), [(0, True), (3, False)])
def test_hard_asks_to_be_invited_while_it_is_welcome(colonies, asks):
    scene = Talking(
        blue=defense(hand=WEAK, colonies={"blue-1": 1}),
        green=bystander(hand=WEAK, colonies=abroad(colonies)),
    )
    scene.bots[GREEN] = make_bot("hard", rulebook(), GREEN, 0, HONEST)
    scene.reach("ask.invite", "red")
    assert (("invite-me", RED) in floor(scene, GREEN)) == asks


@pytest.mark.parametrize(
    ("colonies", "helped", "asks"), [(2, 1, True), (2, 0, False), (0, 1, False)]
)
def test_hard_asks_one_whom_it_helped_for_a_promise_before_it_is_feared(colonies, helped, asks):
    scene = Talking(green=bystander(hand=WEAK, colonies=abroad(colonies))).seat_bot(GREEN, "hard")
    scene.reach("ask.invite", "red")
    scene.ledger.helped[GREEN, YELLOW] = helped
    assert (("invite-next", YELLOW) in floor(scene, GREEN)) == asks


def test_hard_asks_a_player_one_thing_in_an_encounter():
    scene = Talking().seat_bot(RED, "hard")
    scene.reach("ask.invite", "red")
    floor(scene, RED)
    scene.do("ask.invite", "red", "green")
    asked = [to for _, to in floor(scene, RED) if to is not None]
    assert asked and len(asked) == len(set(asked))


def test_the_ledger_counts_invitations_to_an_attack_and_who_came():
    scene = Talking()
    scene.do("ask.invite", "red", "green", "yellow")
    scene.do("ask.invite", "blue", "green")
    scene.do("ask.ally", "green", "defense")
    scene.do("ask.ally", "yellow", "offense")
    scene.finish()
    assert (scene.ledger.courted, +scene.ledger.came) == ({GREEN: 1, YELLOW: 1}, {YELLOW: 1})
