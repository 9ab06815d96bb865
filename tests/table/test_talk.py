"""Talk at a real table: who hears what, and what an undo, a resume and a replay keep."""

import pytest

from cosmic_tui.table import protocol as p
from cosmic_tui.table.saves.replay import Replay
from cosmic_tui.table.setup import HouseRules
from cosmic_tui.table.table import Table
from cosmic_tui.talk.promises import Promise, Record
from cosmic_tui.talk.remarks import Remark
from cosmic_tui.talk.script import OFFER, is_speech
from tests.table.sitting import PLAIN, QUICK, play_on, press_enter, reach, seated, staged
from tests.table.test_upgrades import all_frames

RED, BLUE, GREEN = range(3)
LAST_BUT_ONE = ["green-1", "green-2", "green-3", "green-4"]
PEACE = Remark(RED, "negotiate", BLUE)
DOVES = [["negotiate", "attack-06"], ["negotiate", "attack-04", "plague"], PLAIN]


def speech(events):
    return [event.message for event in events if is_speech(event.message)]


async def to_the_cards(*screens):
    await play_on(screens, until=lambda: screens[0].topic == "ask.card")


async def betray(red, blue):
    await to_the_cards(red, blue)
    await red.do(p.Say(PEACE))
    await blue.do(p.Say(PEACE.yes()))
    await red.pick("attack-06")
    assert blue.frame.talk.records[RED] == Record(), "a card that lies face down tells nothing"
    await blue.pick("negotiate")


async def test_everyone_hears_a_remark_and_only_its_addressee_can_answer():
    async with seated(staged([0, 1, 2], DOVES), [0], [1], [2], []) as screens:
        red, blue, green, watcher = screens
        await to_the_cards(red, blue, green)
        await red.do(p.Say(PEACE))
        for screen in screens:
            [said] = speech(screen.log)
            assert (said.key, said.values["who"]) == ("say.negotiate", RED)
        assert blue.frame.talk.choices[:2] == [PEACE.yes(), PEACE.no()]
        for intruder in (red, green, watcher):
            await intruder.do(p.Say(PEACE.yes()))
        assert watcher.frame.talk == p.TalkStatus("full", [Record()] * 3)
        assert len(speech(watcher.log)) == 1


async def test_what_can_be_said_tells_nothing_of_a_hand():
    async def choices(hands):
        async with seated(staged([0, 1, 2], hands), [0], [1], [2]) as screens:
            await to_the_cards(*screens)
            return [screen.frame.talk.choices for screen in screens]

    with_nothing = await choices([PLAIN] * 3)
    assert {PEACE, Remark(RED, "strong")} <= set(with_nothing[RED])
    assert await choices([["negotiate", "attack-40", "attack-30"]] * 3) == with_nothing


async def test_the_table_hears_an_offer_without_the_card_in_it():
    async with seated(staged([0, 1], DOVES), [0], [1], []) as (red, blue, watcher):
        await to_the_cards(red, blue)
        await red.pick("negotiate")
        await blue.pick("negotiate")
        await reach([red, blue], "ask.deal")
        await blue.do(p.Offer(blue.prompt.decision.id, ["card:1:0:plague"]))
        assert red.frame.talks.terms == ["card:1:0:plague"]
        assert [list(each["terms"]) for each in watcher.logged(OFFER)] == [["any-card:1:0:"]]
        assert "plague" not in repr(watcher.updates)


async def test_a_record_and_what_was_said_survive_a_resume(tmp_path):
    path, table = tmp_path / "game.json", staged([0, 1], DOVES)
    table.save_as(path)
    async with seated(table, [0], [1]) as (red, blue):
        await betray(red, blue)
    records = [Record(broken=1), Record(kept=1)]
    assert red.frame.talk.records[:2] == records
    async with seated(Table.resume(path, timing=QUICK), [0], [1]) as (again, _):
        assert (again.log, again.frame.talk) == (red.log, red.frame.talk)
    assert len(again.logged("talk.broke-negotiate")) == 1


async def test_a_bot_remembers_a_lie_after_a_resume(tmp_path):
    path, table = tmp_path / "game.json", staged([0, 1], DOVES)
    table.save_as(path)
    async with seated(table, [0], [1]) as (red, blue):
        await betray(red, blue)
    async with seated(Table.resume(path, timing=QUICK), [0], [1]) as (red, blue):
        await red.do(p.Say(Remark(RED, "invite-next", GREEN)))
        assert ".no-trust-" in speech(red.log)[-1].key


async def test_a_replay_has_the_talk_in_its_place_and_the_records_as_they_stood(tmp_path):
    path, table = tmp_path / "game.json", staged([0, 1], DOVES, colonies={0: LAST_BUT_ONE})
    table.save_as(path)
    async with seated(table, [0], [1], []) as (red, blue, watcher):
        await betray(red, blue)
        await press_enter([red, blue], until=lambda: table.over)
    shown = all_frames(Replay(path))
    told = [event for frame in shown for event in frame.events]
    assert speech(told) == speech(watcher.log) != []
    assert shown[0].talk.records[RED] == Record()
    assert shown[-1].talk.records[RED] == Record(broken=1)


async def test_an_undo_unsays_what_was_said_since():
    async with seated(staged([0], [PLAIN] * 3), [0]) as [red]:
        await reach([red], "ask.invite")
        await red.do(p.Say(Remark(RED, "strong")))
        assert Promise(RED, "strong", None) in red.frame.talk.promises
        await red.do(p.Undo())
        assert red.frame.talk.promises == [] == red.logged("say.strong")


@pytest.mark.parametrize(("volume", "lines"), [("full", 2), ("quiet", 1), ("off", 0)])
async def test_talk_can_be_turned_down_or_off(volume, lines):
    async with seated(staged([0], [PLAIN] * 3, house=HouseRules(talk=volume)), [0]) as [red]:
        before = len(speech(red.log))
        await red.do(p.Say(Remark(RED, "threat", BLUE)))
        assert len(speech(red.log)) - before == lines


async def test_an_unanswered_proposal_costs_no_key():
    async with seated(staged([0, 1], DOVES), [0], [1]) as (red, blue):
        await to_the_cards(red, blue)
        question = blue.prompt
        await red.do(p.Say(PEACE))
        assert blue.prompt == question
        await red.pick("attack-06")
        await blue.pick("attack-04")
        assert len(blue.logged("log.reveals")) == 2
        assert blue.frame.talk.records[:2] == [Record(), Record()]
