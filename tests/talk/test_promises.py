"""What can be said, and what the game notes of it."""

import pytest

from cosmic_tui.api import AnswerError, Settings, make_bot, new_game, play_out
from cosmic_tui.bots.playing import play_on
from cosmic_tui.bots.talking.conversation import FLOORS
from cosmic_tui.catalog.schema import LANGUAGES
from cosmic_tui.catalog.text.wording import Wording, messages_in
from cosmic_tui.engine.public.terms import COLOURS
from cosmic_tui.talk.cast import CAST
from cosmic_tui.talk.ledger import Ledger
from cosmic_tui.talk.lines import line, plain_line, topic, verdict_line
from cosmic_tui.talk.promises import Promise, Record
from tests.kit import bystander, defense, offense
from tests.talk.talking import BLUE, GREEN, RED, WEAK, YELLOW, Talking, abroad


@pytest.mark.parametrize(("side", "kept"), [("offense", True), ("stay-out", False)])
def test_to_ask_for_an_invitation_is_to_promise_to_come(side, kept):
    scene = Talking()
    scene.reach("ask.invite", "red")
    scene.say(GREEN, "invite-me", RED)
    scene.do("ask.invite", "red", "green")
    scene.do("ask.ally", "green", side)
    assert scene.finish() == [(GREEN, "join", kept)]
    assert scene.ledger.record(GREEN) == Record(int(kept), int(not kept))


def test_one_who_is_not_invited_breaks_no_promise_to_come():
    scene = Talking()
    scene.reach("ask.invite", "red")
    scene.agree(GREEN, "invite-me", RED)
    scene.do("ask.invite", "red")
    scene.do("ask.invite", "blue", "green")
    scene.do("ask.ally", "green", "defense")
    assert scene.finish() == [(RED, "invite", False)]


@pytest.mark.parametrize(("side", "kept"), [("stay-out", True), ("defense", False)])
def test_a_promise_to_stay_out(side, kept):
    scene = Talking()
    scene.reach("ask.invite", "red")
    scene.agree(RED, "stay-out", GREEN)
    scene.do("ask.invite", "blue", "green")
    scene.do("ask.ally", "green", side)
    assert scene.finish() == [(GREEN, "stay-out", kept)]


def test_a_favour_is_owed_once_the_help_has_come_though_nobody_said_yes():
    scene = Talking()
    scene.reach("ask.invite", "blue")
    scene.say(BLUE, "favour", GREEN)
    scene.say(BLUE, "favour", YELLOW)
    scene.do("ask.invite", "blue", "green", "yellow")
    scene.do("ask.ally", "green", "defense")
    scene.do("ask.ally", "yellow", "stay-out")
    scene.finish()
    assert scene.ledger.promises == [Promise(BLUE, "invite-next", GREEN)]


def test_a_broken_promise_to_negotiate_is_noted_at_the_reveal_and_no_sooner():
    scene = Talking(blue=defense(card="negotiate", hand=WEAK))
    scene.reach("ask.card", "red")
    scene.agree(RED, "negotiate", BLUE)
    scene.do("ask.card", "red", "attack-10")
    assert scene.ledger.verdicts == []
    assert scene.finish() == [(RED, "negotiate", False), (BLUE, "negotiate", True)]


def test_a_proposal_that_nobody_took_up_binds_nobody():
    scene = Talking()
    scene.reach("ask.card", "red")
    scene.say(RED, "negotiate", BLUE)
    assert scene.finish() == []


def test_nobody_is_blamed_or_praised_for_a_card_that_a_power_swapped():
    scene = Talking(red=offense("sorcerer", does=["sorcerer"]), blue=defense(card="negotiate"))
    scene.reach("ask.card", "red")
    scene.agree(RED, "negotiate", BLUE)
    assert scene.finish() == []
    assert scene.logged("sorcerer.swapped")


@pytest.mark.parametrize(("card", "kept"), [("attack-15", True), ("attack-14", False)])
def test_a_strong_card_is_an_attack_of_fifteen(card, kept):
    scene = Talking(red=offense(card=card))
    scene.reach("ask.invite", "red")
    scene.say(RED, "strong")
    assert scene.finish() == [(RED, "strong", kept)]


def test_only_what_suits_the_moment_can_be_said_and_only_once():
    scene = Talking()
    scene.reach("ask.invite", "red")
    assert {("invite-me", RED), ("invite-me", BLUE)} <= scene.acts(GREEN)
    assert not {act for act, _ in scene.acts(RED)} & {"negotiate", "share", "stop-leader", "yes"}
    scene.say(RED, "join-me", GREEN)
    assert {("yes", RED), ("no", RED)} <= scene.acts(GREEN) - scene.acts(YELLOW)
    with pytest.raises(AnswerError):
        scene.say(RED, "join-me", GREEN)
    scene.reach("ask.card", "red")
    assert ("negotiate", BLUE) in scene.acts(RED)
    assert {act for act, _ in scene.acts(GREEN)} == {"invite-next", "thanks", "threat"}


def test_the_leader_can_be_named_and_a_win_shared_once_the_end_is_in_sight():
    scene = Talking(red=offense(colonies=abroad(4)), green=bystander(colonies=abroad(4)))
    scene.reach("ask.invite", "red")
    assert ("share", GREEN) in scene.acts(RED)
    assert ("share", YELLOW) not in scene.acts(RED)
    assert [each.about for each in scene.talk.choices(YELLOW) if each.about is not None] == [0, 2]


@pytest.fixture(scope="module")
def played():
    games = [new_game(Settings(players=players), players) for players in (3, 5, 8)]
    return [(g, play_out(g, [make_bot("normal", s, 1) for s in g.seats])) for g in games]


def test_a_ledger_is_the_same_when_worked_out_again(played):
    for game, ledger in played:
        again = Ledger(ledger.cards, game.events, ledger.remarks)
        assert ledger.verdicts
        assert vars(again) == vars(ledger)


def test_going_back_forgets_what_was_said_since(played):
    game, ledger = played[1]
    middle = len(game.events) // 2
    earlier = Ledger(ledger.cards, game.events[:middle], ledger.remarks)
    assert earlier.entries == [each for each in ledger.entries if each.at <= middle]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_character_has_words_for_all_that_is_said(played, language):
    for game, ledger in played:
        say = Wording(game.rules.catalog, language, COLOURS)
        for remark in ledger.remarks:
            assert say.text(plain_line(remark))
            for character in CAST:
                said = line(remark, character)
                assert said.key.startswith(f"voice-{character}.{topic(remark)}-")
                assert say.text(said)
        assert all(say.text(verdict_line(verdict)) for verdict in ledger.verdicts)


def test_the_characters_have_the_same_topics_and_share_no_line():
    voices = [messages_in(f"voice-{character}") for character in CAST]
    assert len({frozenset(name.rpartition("-")[0] for name in each) for each in voices}) == 1
    for language in LANGUAGES:
        lines = [text[language] for each in voices for text in each.values()]
        assert len(set(lines)) == len(lines)


@pytest.mark.parametrize("alien", ["siren", "will", "swindler"])
def test_the_ledger_knows_the_main_players_when_a_power_changes_them(alien):
    chosen = 0
    for seed in range(4):
        sets, aliens = ("base", "conflict", "storm"), (alien, "clone", "vulch")
        game = new_game(Settings(players=3, sets=sets, aliens=aliens), seed)
        bots, ledger = [make_bot("random", s, seed) for s in game.seats], Ledger(game.rules.cards)
        while not game.over:
            if game.unadvised[0].prompt.key in FLOORS:
                ledger.skim(game.events, len(game.events))
                encounter = game.state.encounter
                assert ledger.meeting.hosts == [encounter.offense, encounter.defense]
            play_on(game, bots)
        chosen += sum(e.message.values.get("card") == alien for e in game.events)
    assert chosen


@pytest.mark.parametrize(("card", "broken"), [("energy-cloak", 0), ("clone", 1)])
def test_nobody_is_blamed_for_an_invitation_that_a_card_may_have_barred(card, broken):
    scene = Talking()
    scene.do("ask.invite", "red")
    scene.reach("ask.invite", "blue")
    scene.agree(GREEN, "invite-me", BLUE)
    scene.game.log("log.uses-on", who=RED, card=card, target=BLUE)
    scene.do("ask.invite", "blue")
    assert scene.ledger.record(BLUE) == Record(broken=broken)
