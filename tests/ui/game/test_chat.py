"""Where chat is shown, and when it is taken away again."""

import pytest
from msgspec.structs import replace

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.events import Event
from cosmic_tui.table import protocol as p
from tests.ui.game import frames
from tests.ui.game.driver import opened


async def test_chat_that_was_missed_is_shown_and_stands_where_it_was_said():
    lines = [Event(message("log.draws", who=1, n=n)) for n in range(1, 5)]
    async with opened() as screen:
        await screen.show(
            p.Said(1, "", "seen", old=True, at=1),
            p.Said(1, "", "unseen", old=True, at=2, missed=True),
            frames.frame(frames.view(), p.Waiting([1]), events=lines * 9, missed=33),
        )
        assert "The log has 34 lines" in screen.text and "Blue: unseen" in screen.text
        told = [entry.said for entry in screen.app.screen.top.history.entries[:6]]
        assert [getattr(each, "text", None) or each.key for each in told] == [
            *("log.draws", "seen", "log.draws", "screen.missed", "unseen", "log.draws")
        ]


@pytest.mark.parametrize("answered", [False, True])
async def test_the_log_opens_where_a_player_left_until_they_play_on(answered):
    lines = [Event(message("log.draws", who=1, n=2))] * 40
    async with opened() as screen:
        await screen.show(replace(frames.planning(), log_from=0, events=lines, missed=33))
        await screen.press(*["enter"] * answered, "l")
        assert ("Since you last acted" in screen.text) != answered


async def test_a_whisper_and_a_half_typed_answer_go_with_the_curtain():
    lifted = replace(frames.frame(frames.view(), p.Waiting([2])), mine=[0, 1])
    public = replace(lifted, view=replace(lifted.view, seat=None))
    async with opened(screen={"chat": True}) as screen:
        await screen.show(lifted, p.Said(2, "", "betray him", to=0, private=True))
        assert "betray him" in screen.text
        await screen.press("t", "o", "k", "enter", "t", "z", "z")
        assert screen.sent == [p.Chat("ok", by=0)] and "zz" in screen.text
        await screen.show(public, p.Said(0, "", "hello", others=[1]))
        await screen.press("t")
        assert "betray" not in screen.text and "zz" not in screen.text
        assert "Red & Blue: hello" in screen.text
