"""The lesson teaches a promise, a deal, a Wait and a flare in its first three encounters."""

import pytest
from msgspec.structs import replace

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.events import Event
from cosmic_tui.table import protocol as p
from cosmic_tui.table.table import Table
from cosmic_tui.talk.promises import Record
from cosmic_tui.ui.learn.coach import Coach
from tests.table.sitting import press_enter, reach, seated
from tests.ui.game import frames
from tests.ui.learn.test_lesson import lesson, lines_of


def coached(me):
    """What stands above the question now."""
    coach = Coach(built_in())
    return [lines_of(coach.line(frame)) for frame in me.frames][-1]


async def to_the_card_of(me, number):
    await press_enter(
        [me], until=lambda: me.topic == "ask.card" and me.frame.view.encounter.number == number
    )


async def test_a_learner_who_does_as_told_meets_all_four(tmp_path):
    async with seated(lesson(tmp_path), [0]) as [me]:
        await to_the_card_of(me, 2)
        assert coached(me) == ["learn.first-proposal"]
        await me.do(p.Say(me.frame.talk.choices[0]))
        assert coached(me) == ["learn.first-promise"]
        await me.pick(*me.prompt.cursor)
        assert coached(me) == ["learn.on-my-word-kept", "learn.ask-deal"]
        await to_the_card_of(me, 3)
        assert me.frame.view.players[0].score == 2
        assert me.frame.talk.records[0] == Record(kept=1)

    async with seated(Table.resume(tmp_path / "lesson.json"), [0]) as [me]:
        assert "learn.first-wait" in coached(me)
        await me.do(p.Wait(0))
        assert me.prompt.past and "learn.use-past" in coached(me)
        await me.pick(*me.prompt.cursor)
        await reach([me], "ask.card")
        assert list(me.frame.view.encounter.offense.ships) == [1]
        assert "learn.first-flare" in coached(me)
        await me.pick(*me.prompt.cursor)
        assert "learn.use-flare" in coached(me)
        await me.pick(*me.prompt.cursor)
        assert me.logged("log.uses-wild") == [{"who": 0, "card": "flare-pacifist"}]
        assert len(me.logged("log.outcome-defense")) == 1


async def test_a_learner_may_break_the_promise_and_is_told_what_it_costs(tmp_path):
    async with seated(lesson(tmp_path), [0]) as [me]:
        await to_the_card_of(me, 2)
        await me.do(p.Say(me.frame.talk.choices[0]))
        await me.pick("attack-04")
        assert me.frame.view.encounter.outcome == "offense"
        assert me.frame.talk.records[0] == Record(broken=1)
        assert "learn.on-talk-broken" in coached(me)


async def test_without_a_second_encounter_the_wait_is_still_taught(tmp_path):
    async with seated(lesson(tmp_path), [0]) as [me]:
        await reach([me], "ask.second")
        await me.pick("no")
        await reach([me], "ask.card")
        assert me.frame.view.encounter.defense.leader == 0
        assert "learn.first-wait" in coached(me)


@pytest.mark.parametrize(
    ("key", "card", "line"),
    [
        ("log.reveals", "morph", "on-morph"),
        ("log.destiny", "destiny-wild", "on-wild-destiny"),
        ("log.destiny", "destiny-most-cards", "on-special-destiny"),
        ("log.uses-wild", "flare-mutant", "on-uses-wild"),
        ("log.uses-super-on", "flare-mutant", "on-uses-super"),
    ],
)
def test_a_new_kind_of_card_is_explained(key, card, line):
    events = [Event(message(key, who=1, card=card))]
    frame = frames.frame(replace(frames.view(), turn=0), p.Waiting(), events=events)
    assert lines_of(Coach(built_in()).line(frame)) == [f"learn.{line}"]


def test_a_morph_is_explained_though_the_learner_hurried_past_it():
    events = [
        Event(message("log.reveals", who=1, card="morph")),
        Event(message("log.encounter", who=2, n=5)),
        Event(message("log.defense", who=0)),
    ]
    frame = replace(frames.planning(), events=events)
    assert "learn.on-morph" in lines_of(Coach(built_in()).line(frame))
