"""Chat before a game, and across a restart."""

import pytest

from cosmic_tui.hosting import messages as m
from cosmic_tui.server.store import server_folder
from cosmic_tui.table import protocol as p
from tests.server.clients import Caller, begin, company, play_on, running, until


async def test_a_room_has_chat_with_the_same_limits_and_its_game_remembers_it():
    async with running() as server, company(server, "Ann", "Bo") as (ann, bo):
        ann.wire.send(p.Chat("ready?\x1b[2J"))
        (line,) = await until(lambda: bo.place.chat)
        assert (line.name, line.text) == ("Ann", "ready?[2J")
        assert await bo.refused(p.Chat("x" * 301)) == "table.chat-long"
        for _ in range(6):
            bo.wire.send(p.Chat("yes"))
        assert await bo.refused(p.Chat("yes")) == "table.chat-fast"
        await begin([ann, bo])
        assert [said.text for said in ann.told(p.Said)] == ["ready?[2J", *["yes"] * 6]
        assert not ann.told(m.Refusal)


async def test_a_restart_keeps_the_chat_and_the_count_of_what_was_missed():
    async with running() as server, company(server, "Ann", "Bo") as (ann, bo):
        code = bo.place.code
        await begin([ann, bo])
        bo.wire.send(p.Pick((asked := await bo.asked()).decision.id, asked.cursor))
        await until(lambda: isinstance(bo.frame.prompt, p.Waiting))
        bo.wire.send(p.Chat("back soon"))
        await until(lambda: bo.told(p.Said))
        await bo.drop()
        seen = sum(len(frame.events) for frame in bo.told(p.Frame))
        play_on(ann)
        ann.on_frame()
        await until(lambda: ann.frame.view.encounter)
        ann.wire.send(p.Chat("for Bo alone", to=1))
        kept = server_folder() / "tables/1/chat.json"
        await until(lambda: kept.exists() and "alone" in kept.read_text())
    async with running() as server:
        bo = await Caller.arriving(server, code=code)
        (first, *_) = await until(lambda: bo.told(p.Frame))
        assert first.missed == len(first.events) - seen > 0
        assert [(said.text, said.missed) for said in bo.told(p.Said)] == [
            ("back soon", False),
            ("for Bo alone", True),
        ]
        await bo.drop()


@pytest.mark.parametrize("damage", [lambda s: s[:-9], lambda s: s.replace(":0,", ":9,")])
async def test_damaged_chat_is_reported_and_costs_no_table(caplog, damage):
    async with running() as server, company(server, "Ann") as (ann,):
        ann.wire.send(p.Chat("hello"))
        await until(lambda: ann.place.chat)
    kept = server_folder() / "tables/1/chat.json"
    kept.write_text(damage(kept.read_text()))
    async with running() as server:
        assert not server.lobby.spots[1].minutes.lines
    assert "The chat of table 1 is not kept" in caplog.text
