from itertools import count

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.text.wording import message, messages_in
from cosmic_tui.catalog.text.wrapping import wrap
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.public.events import Event
from cosmic_tui.table import protocol as p
from cosmic_tui.table.lesson import lesson_table
from cosmic_tui.table.saves.shelf import list_saves
from cosmic_tui.ui.learn.coach import Coach
from tests.table.sitting import press_enter, reach, seated
from tests.ui.front.visit import visiting, write_settings
from tests.ui.game import frames
from tests.ui.game.driver import opened

NOT_OF_THE_LOG = ("morph", "wild-destiny", "special-destiny", "talk", "talk-broken", "word-kept")


def lesson(tmp_path):
    return lesson_table(rulebook(), tmp_path / "lesson.json", "instant")


def lines_of(said):
    return [] if said is None else list(said.values.values()) or [said.key]


@pytest.mark.parametrize(("ships", "guests"), [(1, 0), (1, 1), (3, 0), (3, 1), (3, 2), (4, 2)])
async def test_the_reinforcement_turns_the_first_encounter(tmp_path, ships, guests):
    async with seated(lesson(tmp_path), [0]) as [me]:
        await me.pick("blue-2")
        await me.pick(*["red-2"] * ships)
        await me.pick(*me.options[:guests])
        assert me.prompt.cursor == ["attack-12"]
        await me.pick("attack-12")
        assert me.frame.view.encounter.standing == "defense"
        assert me.prompt.cursor == ["reinforcement-3:offense"]
        await me.pick(*me.prompt.cursor)
        await reach([me], "ask.second")
        assert me.frame.view.encounter.outcome == "offense"
        assert me.frame.view.players[0].score == 1


@pytest.mark.parametrize("card", ["attack-04", "negotiate"])
async def test_a_learner_who_plays_another_card_is_promised_nothing(tmp_path, card):
    async with seated(lesson(tmp_path), [0]) as [me]:
        await reach([me], "ask.card")
        await me.pick(card)
        await press_enter([me], until=lambda: len(me.logged("log.encounter")) > 1)
    coach = Coach(built_in())
    assert "learn.first-reinforcement" not in [
        line for frame in me.frames for line in lines_of(coach.line(frame))
    ]


async def test_enter_plays_it_through_and_each_kind_of_question_is_coached_once(tmp_path):
    table = lesson(tmp_path)
    async with seated(table, [0]) as [me]:
        await press_enter([me], until=lambda: table.over)
    coach, topics, told = Coach(built_in()), set(), {}
    for frame in me.frames:
        lines = lines_of(coach.line(frame))
        if not isinstance(frame.prompt, p.Ask):
            continue
        topic, window = frame.prompt.decision.prompt.key, frame.prompt.decision.window
        if topic.startswith("ask.") and topic not in topics:
            assert any(not line.startswith("learn.on-") for line in lines), topic
        topics.add("" if window else topic)
        for line in lines:
            assert told.setdefault(line, frame.view.encounter.number) == frame.view.encounter.number
    assert {"learn.first-reinforcement", "learn.on-hazard", "learn.on-my-lands"} <= set(told)
    assert lines in (["learn.won"], ["learn.lost"])
    assert 3 <= me.prompt.race[-1].encounter <= 30


def test_every_line_is_for_a_real_question_or_event_and_fits_the_smallest_screen():
    for name, text in messages_in("learn").items():
        if name.startswith("on-"):
            event = name.removeprefix("on-").removeprefix("my-")
            assert event in messages_in("log") or event in NOT_OF_THE_LOG
            assert max(cell_len(text.en), cell_len(text.ja)) <= 76, name
        elif name.startswith(("ask-", "use-", "first-")):
            assert max(len(wrap(text.en, 76)), len(wrap(text.ja, 76))) <= 2, name
        if name.startswith("ask-") and name != "ask-other":
            assert name.removeprefix("ask-").removesuffix("-defense") in messages_in("ask")


async def test_from_the_title_to_my_first_colony_with_an_undo():
    write_settings('pace = "instant"')
    async with visiting() as me:
        await me.open("learn")
        assert "five colonies" in me.text
        await me.press("enter")
        me.app.screen.guard.clock = count().__next__
        for words, key in (
            ("you pick the planet", "enter"),
            ("Send one to four ships", "enter"),
            ("Allies add their ships", "u"),
            ("Send one to four ships", "enter"),
            ("Allies add their ships", "enter"),
            ("Play your 12", "enter"),
            ("your +3 has lit up", "enter"),
        ):
            await me.until(words)
            await me.press(key)
        await me.until("Your ships have landed")
    assert [save.summary.scores[0] for save in list_saves()] == [1]


async def test_a_resumed_lesson_has_its_coach():
    write_settings('pace = "instant"')
    async with visiting() as me:
        await me.open("learn")
        await me.press("enter")
        await me.until("you pick the planet")
    async with visiting() as me:
        await me.open("continue")
        await me.until("At encounter 1")
        await me.press("enter")
        await me.until("you pick the planet")


async def test_a_passing_line_never_stands_over_a_question(tmp_path):
    table = lesson(tmp_path)
    async with seated(table, [0]) as [me]:
        await press_enter([me], until=lambda: table.over)
    coach, told = Coach(built_in()), set()
    for frame in me.frames:
        lines = lines_of(coach.line(frame))
        if isinstance(frame.prompt, p.Ask):
            surprises = [line for line in lines if line.startswith("learn.on-")]
            lasting = ("learn.on-my-", "learn.on-hazard", "learn.on-uses-", "learn.on-talk")
            assert all(line.startswith((*lasting, "learn.on-morph")) for line in surprises)
    coach = Coach(built_in())
    for frame in me.frames:
        waiting = replace(frame, prompt=p.Waiting(hurry=True))
        told.update(lines_of(coach.line(waiting)))
    assert {"learn.on-turn", "learn.on-uses-power"} <= told


async def test_the_deciding_encounter_stays_on_show_with_the_ending(tmp_path):
    table = lesson(tmp_path)
    async with seated(table, [0]) as [me]:
        await press_enter([me], until=lambda: table.over)
    events = [event for frame in me.frames for event in frame.events]
    async with opened() as screen:
        await screen.show(replace(me.frames[-1], log_from=0, events=events, missed=0))
        deciding = ("log.outcome-", "log.deal-agreed")
        [*_, outcome] = (e.message for e in events if e.message.key.startswith(deciding))
        words = screen.game.scene.say(outcome).plain
        assert "Game over" in screen.text and "Colonies" in screen.text, screen.text
        await screen.press("enter")
        assert "Chance to win" in screen.text, screen.text
        assert words in " ".join(screen.text.replace("┃", " ").split())


@pytest.mark.parametrize("hurried", [False, True])
def test_the_first_power_of_another_player_is_pointed_out_at_once(hurried):
    seen = replace(frames.view(), turn=1)
    coach, waiting = Coach(built_in()), p.Waiting(hurry=True)
    assert lines_of(coach.line(frames.frame(seen, waiting, events=[]))) == ["learn.on-turn"]
    power = [Event(message("log.uses-power", who=1, card="saboteur"))]
    prompt = frames.planning().prompt if hurried else waiting
    assert "learn.on-uses-power" in lines_of(coach.line(frames.frame(seen, prompt, events=power)))


def test_talk_does_not_push_aside_the_line_about_a_hazard():
    seen = replace(frames.view(), turn=1)
    events = [
        Event(message("log.hazard", card="meteor-storm")),
        Event(message("say.thanks", who=2, target=1)),
    ]
    said = Coach(built_in()).line(replace(frames.planning(seen), events=events))
    assert "learn.on-hazard" in lines_of(said)
