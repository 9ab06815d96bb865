"""Wait, the last call and what is at stake, on the screen."""

import pytest
from msgspec.structs import replace

from cosmic_tui.catalog.schema import LANGUAGES
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.decisions import PASS, Decision, Option
from cosmic_tui.engine.public.events import Event
from cosmic_tui.table import protocol as p
from tests.table.sitting import play_on, seated, staged
from tests.ui.game import frames
from tests.ui.game.driver import opened

ZAP = "cosmic-zap"
LAST_CALL = p.LastCall(7, message("window.CardsChosen"))
STOLEN = p.Stake(
    fact=message("stake.planet-stolen", who=3), if_passed=True, sure=True, grave=True, gain=1
)


def chance(stake=STOLEN, **fields):
    label = message("option.use-on", how="option.how-hand", card=ZAP, who=3)
    options = [Option(PASS, message("option.pass")), Option(ZAP, label, ZAP, seat=3, secret=True)]
    prompt = message("window.Announced", who=3, card="the-claw")
    asked = Decision(0, "one", prompt, options, [PASS], window="Announced", id=1)
    return frames.frame(frames.view(), p.Ask(asked, [PASS], stakes={ZAP: stake}, **fields))


def fleet(topic):
    options = [
        Option(at, message("option.place", at=at), place=at, limit=2) for at in ("red-1", "red-2")
    ]
    prompt = message(topic, n=2, at="blue-1")
    return p.Ask(Decision(0, "distribute", prompt, options, ["red-1"], 1, 2, id=1), ["red-1"])


async def test_a_seats_number_calls_wait_at_any_prompt_and_is_never_a_count_of_ships():
    async with opened() as screen:
        for prompt in (LAST_CALL, p.Waiting(), p.Curtain(0), fleet("ask.launch")):
            await screen.show(frames.shared(prompt))
            assert "1-3 Wait!" in screen.lines[-1]
            await screen.press("2", "5")
        await screen.press("enter")
        assert screen.sent == [*[p.Wait(1)] * 4, p.Pick(1, ["red-1"])]


async def test_the_last_call_goes_on_and_a_hand_can_be_seen_without_calling():
    async with opened() as screen:
        await screen.show(frames.shared(LAST_CALL))
        assert "Last call: The cards are face down" in screen.text and "2 [b]Bo[/]" in screen.text
        await screen.press("enter", "w", "down", "enter", "v", "enter")
        assert screen.sent == [p.GoOn(7), p.Wait(1), p.Peek(0)]


@pytest.mark.parametrize(
    ("language", "told"),
    [("en", "Ionic Gas, Mobius Tubes, Plague, Reinforcement, Flare"), ("ja", "増援、フレア")],
)
async def test_the_last_call_says_which_chances_it_closes(language, told):
    artifacts = ["card-zap", "cosmic-zap", "emotion-control", "ionic-gas", "mobius-tubes", "plague"]
    call = p.LastCall(7, message("window.BeforeDestiny"), artifacts, ["reinforcement", "flare"])
    async with opened(language=language) as screen:
        await screen.show(frames.shared(call))
        assert told in screen.text


async def test_a_held_enter_does_not_go_through_a_last_call():
    async with opened() as screen:
        now = [100.0]
        screen.game.guard.clock = lambda: now[0]
        await screen.show(frames.shared(p.Waiting()), frames.shared(LAST_CALL))
        for _ in range(12):
            now[0] += 0.03
            await screen.press("enter")
        assert not screen.sent


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_grave_chance_says_what_is_at_stake_and_looks_unlike_the_rest(language):
    said = {
        "en": "!! If you pass, Yellow steals a planet from you.",
        "ja": "に惑星を1つ奪われます。",
    }
    async with opened(language=language) as screen:
        await screen.show(chance())
        assert said[language] in screen.text and "╚" in screen.lines[-2]
        fewer = message("stake.cards-fewer", n=1)
        await screen.show(
            frames.shared(p.Waiting()), chance(replace(STOLEN, fact=fewer, grave=False))
        )
        assert "!!" not in screen.text and "╚" not in screen.lines[-2]


async def test_a_chance_can_be_hushed_in_the_question_and_a_past_one_left_by_escape():
    async with opened() as screen:
        await screen.show(chance())
        await screen.click("Stop asking until my turn")
        await screen.show(frames.frame(frames.view(), p.Waiting()), chance(past=True))
        assert "Stop asking" not in screen.text and "a moment ago" in screen.text
        await screen.press("escape")
        await screen.show(frames.frame(frames.view(), p.NoChance(2, 0)))
        await screen.click("Stop at my next chance")
        assert screen.sent == [p.Hush(1), p.PutAway(), p.Arm()]


async def test_a_player_who_is_not_stopped_is_told_what_wait_would_reach():
    async with opened() as screen:
        unstopped = {0: p.Choices(stops=False)}
        frame = replace(frames.planning(), within_reach=["kicker-2"], choices=unstopped)
        await screen.show(frame)
        assert "You can still play" not in screen.text
        await screen.show(replace(frame, tempting=["kicker-2"]))
        assert "You can still play Kicker" in screen.text


async def test_choices_are_made_in_a_menu_and_chores_in_their_question_too():
    async with opened() as screen:
        await screen.show(
            frames.frame(frames.view(), fleet("ask.return"), choices={0: p.Choices()})
        )
        await screen.press("g", "o", "enter")
        assert screen.sent == [p.Choose(0, p.Choices(chores=True)), p.Choose(0, p.Choices(False))]


async def test_an_answer_is_shown_as_taken_before_the_table_hears_of_it():
    async with opened() as screen:
        await screen.show(chance())
        assert "✓" not in screen.text
        heard = []
        screen.link.send = lambda intent: heard.append((intent, "✓ Play goes on" in screen.text))
        await screen.press("enter")
        assert heard == [(p.Pick(1, [PASS]), True)]
        await screen.show(p.Notice(message("table.illegal")))
        assert "✓" not in screen.text


async def test_a_wait_does_not_overtake_the_answer_before_it():
    async with opened() as screen:
        await screen.show(chance())
        await screen.type_ahead("enter", "w")
        assert screen.sent == [p.Pick(1, [PASS]), p.Wait(0)]


async def test_harm_from_helping_the_other_side_is_told_only_of_that_way_to_play():
    card, sides = "reinforcement-2", ("defense", "offense")
    ways = [Option(side, message("option.card", card=card), card) for side in sides]
    options = [Option(PASS, message("option.pass")), *ways]
    asked = Decision(0, "one", message("window.Revealed"), options, [PASS], window="Revealed", id=1)
    harm = replace(STOLEN, fact=message("stake.side-loses"), if_passed=False, gain=-1)
    async with opened() as screen:
        await screen.show(
            frames.frame(frames.view(), p.Ask(asked, [PASS], stakes={"offense": harm}))
        )
        assert "your side loses" not in screen.text
        await screen.go_to("offense")
        assert "your side loses" in screen.text


async def test_the_log_of_a_past_chance_ends_at_that_moment():
    said = [Event(message("log.declines", who=seat)) for seat in (1, 2)]
    async with opened() as screen:
        history = screen.game.top.history
        await screen.show(replace(chance(past=True, lines_since=1), log_from=0, events=said))
        assert [entry.said for entry in history.entries] == [said[0].message]
        await screen.show(replace(chance(), log_from=2, events=[]))
        assert [entry.said for entry in history.entries] == [each.message for each in said]


async def test_a_text_of_two_lines_is_whole_under_two_rows_of_choices():
    card = "reinforcement-2"
    label = message("option.use-on", how="option.how-hand", card=card, who=3)
    options = [Option(PASS, message("option.pass")), *(Option(way, label, card) for way in "ab")]
    prompt = message("window.Revealed")
    asked = Decision(0, "one", prompt, options, [PASS], window="Revealed", id=1)
    async with opened() as screen:
        await screen.show(frames.frame(frames.view(), p.Ask(asked, ["a"])))
        ending = screen.game.catalog[card].text.en.split()[-1]
        assert screen.lines[-3].strip("┃ ").endswith(ending)


async def test_a_cards_text_comes_before_a_stake_that_the_headline_has_told():
    frame = chance()
    asked = frame.prompt.decision
    other = Option("card-zap", message("option.card", card="card-zap"), "card-zap")
    ask = replace(
        frame.prompt,
        decision=replace(asked, options=[*asked.options, other]),
        stakes={ZAP: STOLEN, other.id: replace(STOLEN, sure=False)},
    )
    async with opened() as screen:
        await screen.show(replace(frame, prompt=ask))
        await screen.go_to(other.id)
        first, last = (line.plain for line in screen.game.form.foot())
        assert first.startswith("Card Zap") and "steals a planet" in last


@pytest.mark.parametrize("key", ["table.wait-went-back", "table.wait-outrun"])
async def test_that_the_game_went_back_is_still_said_once_the_callers_curtain_has_fallen(key):
    async with opened() as screen:
        await screen.show(replace(chance(past=True), mine=[0, 1, 2]))
        went_back = p.Notice(message(key, who=0, others=[1]))
        await screen.show(went_back, frames.shared(LAST_CALL))
        assert screen.game.scene.say(went_back.message).plain[:40] in screen.text


@pytest.mark.parametrize(
    ("language", "words"), [("en", ("steals a planet", "Use Cosmic Zap now")), ("ja", ("奪われ",))]
)
async def test_the_claw_against_me_is_told_whole_on_the_smallest_screen(language, words):
    hands = [["attack-10"], ["attack-20", "attack-20", ZAP], *[[]] * 5]
    table = staged([0, 1], hands, powers={0: "the-claw"}, claw="attack-20")
    async with seated(table, [0], [1]) as (red, blue):
        await play_on([red, blue], until=lambda: blue.topic == "window.Announced")
        await blue.do(p.Hint(blue.prompt.decision.id))
    async with opened(language=language) as screen:
        await screen.show(replace(blue.frame, log_from=0, events=blue.log))
        assert all(each in screen.text for each in words), screen.text
