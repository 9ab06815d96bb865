"""Undo, chat, and people coming and going."""

import pytest

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.table import protocol as p
from cosmic_tui.table.setup import HouseRules, Setup, Sitter
from cosmic_tui.table.table import Table
from cosmic_tui.table.timing import Timing
from tests.table.sitting import (
    PLAIN,
    QUICK,
    Screen,
    press_enter,
    reach,
    rules,
    seated,
    setup_of,
    staged,
    until,
)

HANDS = [PLAIN] * 3


async def test_undo_goes_back_answer_by_answer_as_far_as_the_last_draw():
    async with seated(staged([0], HANDS), [0]) as [red]:
        start, log = red.frame, list(red.log)
        assert not start.can_undo
        await reach([red], "ask.card")
        for _ in range(3):
            assert red.frame.can_undo
            await red.do(p.Undo())
        assert (red.frame.view, red.topic, red.log) == (start.view, "ask.planet", log)
        await red.do(p.Undo())
        assert red.notices == ["table.no-undo"]


async def test_a_reveal_cannot_be_undone():
    async with seated(staged([0], [[*PLAIN, "reinforcement-3"], PLAIN, PLAIN]), [0]) as [red]:
        await red.do(p.SetStop("reinforcement-3", "always"))
        await reach([red], "window.Revealed")
        assert not red.frame.can_undo


@pytest.mark.parametrize("agree", [True, False])
async def test_undo_needs_the_consent_of_the_other_players(agree):
    async with seated(staged([0, 1], HANDS), [0], [1], []) as (red, blue, watcher):
        await red.pick("blue-2")
        await red.do(p.Undo())
        await watcher.do(p.Consent(True))
        assert blue.frame.poll == p.Poll("undo", 0, None, [1])
        await blue.do(p.Consent(agree))
        assert (red.topic == "ask.planet", blue.frame.poll) == (agree, None)
        assert bool(watcher.logged("log.aims")) != agree


async def test_an_undo_lapses_unanswered_and_waits_for_the_absent():
    table = staged([0, 1], HANDS, timing=Timing(line=0, poll=0.02))
    async with seated(table, [0], [1]) as (red, blue):
        await red.pick("blue-2")
        await red.do(p.Undo())
        await until(lambda: "table.poll-lapsed" in red.notices)
        await blue.drop()
        await red.do(p.Undo())
        assert (red.notices[-1], len(red.logged("log.aims"))) == ("table.undo-absent", 1)


async def test_late_doubled_illegal_and_others_answers_change_nothing():
    async with seated(staged([0, 1], HANDS), [0], [1], []) as (red, blue, watcher):
        number = red.prompt.decision.id
        await blue.do(p.Pick(number, ["blue-1"]))
        await watcher.do(p.Pick(number, ["blue-1"]))
        await red.do(p.Pick(number, ["red-1"]), p.Pick(number + 1, ["blue-1"]))
        assert (red.topic, red.notices[-1]) == ("ask.planet", "table.illegal")
        await red.do(p.Pick(number, ["blue-2"]), p.Pick(number, ["blue-3"]))
        assert red.logged("log.aims") == [{"who": 0, "at": "blue-2"}]


async def test_chat_is_plain_and_a_whisper_reaches_two():
    async with seated(staged([0, 1, 2], HANDS), [0], [1], [2], []) as screens:
        red, blue, green, watcher = screens
        await red.do(p.Chat("[b]hi\x1b[2J\n"), p.Chat("psst", to=1))
        await watcher.do(p.Chat("he has a zap", to=1))
        assert [screen.heard[1:] for screen in screens] == [["psst"], ["psst"], [], []]
        assert (green.heard, watcher.notices[-1]) == (["[b]hi[2J"], "table.no-whisper")
        assert Screen(red.table, [1]).heard == blue.heard
        assert Screen(red.table, []).heard == green.heard


async def test_chat_has_limits():
    async with seated(staged([0, 1], HANDS), [0], [1]) as (red, blue):
        await red.do(p.Chat("x" * (p.LONGEST_CHAT + 1)), *[p.Chat("again")] * 7)
        assert red.notices[-2:] == ["table.chat-long", "table.chat-fast"]
        assert blue.heard == ["again"] * 6


async def test_a_dropped_player_returns_to_the_question_and_sees_what_was_missed():
    table = staged([0, 1], HANDS, timing=Timing(line=0))
    async with seated(table, [0], [1]) as (red, blue):
        await blue.do(p.Chat("back soon"))
        await blue.drop()
        await press_enter([red], until=lambda: red.prompt == p.Waiting([1]))
        assert red.frame.seats[1] == p.SeatStatus("P1", away=True)
        await red.do(p.Lend(1))
        assert red.notices[-1] == "table.no-lend"
        back = Screen(table, [1])
        await back.do()
        assert (back.topic, red.notices[-1]) == ("ask.invite", "table.back")
        assert back.log[: -back.frame.missed] == blue.log


async def test_a_new_connection_replaces_a_dead_one():
    table = staged([0, 1], HANDS)
    async with seated(table, [0], [1]) as (red, _):
        again = Screen(table, [0])
        await again.do()
        assert (red.updates[-1].reason.key, red.closed) == ("table.replaced", True)
        assert again.prompt.decision.options == red.prompt.decision.options


async def test_after_the_grace_period_a_bot_plays_until_the_owner_returns():
    table = staged([0, 1, 2], HANDS, timing=Timing(line=0, grace=0.02))
    async with seated(table, [0], [1], [2]) as (red, blue, green):
        await red.drop()
        await until(lambda: blue.frame.seats[0].lendable)
        await blue.do(p.Lend(0))
        assert not blue.logged("log.aims")
        await green.do(p.Consent(True))
        assert (blue.frame.seats[0].lent, blue.topic) == (True, "ask.invite")
        red = Screen(table, [0])
        await press_enter([blue, green], until=lambda: blue.topic == "ask.card")
        assert (red.topic, blue.frame.seats[0].lent) == ("ask.card", False)


async def test_a_table_of_bots_plays_only_while_it_is_watched():
    async with Table.new(rules(), setup_of([], bot="random"), 1) as table:
        link = table.connect()
        frame = await link.receive()
        assert (frame.view.seat, frame.prompt) == (None, p.Waiting([], hurry=True))
        link.send(p.Hurry())
        lines = 0
        while not isinstance(frame.prompt, p.Over):
            frame = await link.receive()
            lines += len(frame.events)
        assert lines > 50
        assert table.over
    assert (await link.receive()).reason.key == "table.closed"
    with pytest.raises(p.LinkClosed):
        await link.receive()


def test_a_setup_is_checked_and_names_are_made_plain():
    settings = setup_of([0]).settings
    for sitters in ([Sitter()] * 2, [Sitter(bot="genius")] * 3):
        with pytest.raises(BadInput):
            Table.new(rules(), Setup(settings, tuple(sitters)))
    table = Table.new(rules(), Setup(settings, (Sitter("\x1b[2J" + "名" * 40),) * 3))
    assert table.setup.sitters[0].name == "[2J" + "名" * 6


async def test_bots_with_no_pauses_are_shown_before_their_game_is_over(monkeypatch):
    monkeypatch.setattr("cosmic_tui.table.table.LONGEST_UNSEEN", 0)
    async with Table.new(rules(), setup_of([]), 1, timing=QUICK) as table:
        onlooker = Screen(table, [])
        await until(lambda: len(onlooker.frames) > 3 or table.over)
        assert onlooker.frames[3].view.winners is None


async def test_a_vote_on_an_undo_takes_nothing_from_the_turn_clock(wait):
    table = staged([0, 1], HANDS, house=HouseRules(turn_seconds=20))
    async with seated(table, [0], [1]) as (red, blue):
        await red.pick("blue-2")
        await red.do(p.Undo())
        assert red.frame.clock.paused
        wait(25)
        await blue.do(p.Consent(False))
        assert (red.topic, red.frame.clock) == ("ask.launch", p.Clock("turn", 20))


async def test_a_seat_that_is_lent_is_asked_for_no_key_and_calls_no_wait():
    async with seated(staged([0, 1, 2], HANDS), [0], [1, 2]) as (red, pair):
        await pair.do(p.Wait(1))
        await pair.drop()
        assert red.prompt == p.Waiting([1, 2])
        await red.do(p.Lend(1))
        assert red.topic == "ask.planet"
