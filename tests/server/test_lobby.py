"""Seats, owners and claims, through the messages that a guest's process sends."""

import re
import shutil

import pytest
from msgspec.structs import replace

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.hosting import messages as m
from cosmic_tui.preferences import SetupChoice
from cosmic_tui.server import store
from cosmic_tui.server.store import server_folder
from cosmic_tui.server.visitors import HOST
from cosmic_tui.table import protocol as p
from cosmic_tui.table.intents import Request
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.setup import HouseRules, Sitter
from cosmic_tui.ui.lobby.hall import TableRow
from tests.server.clients import (
    ENTER,
    RIGHT,
    Caller,
    Guest,
    at,
    begin,
    company,
    play_on,
    running,
    until,
)


def names(room):
    return [seat.name for seat in room.plan.choice.seats]


async def test_the_owners_choices_make_the_game():
    async with running() as server, company(server, "Ann", "[/]\x1b[2JBo") as (ann, bo):
        choice = SetupChoice(
            ("base",), "extreme", "yellow", "classic", ("zombie",), ("technology",), "longer"
        )
        for change in (
            m.SetRules(m.Plan(choice, 60, "fast")),
            m.SetPlayers(4),
            m.SetPlayer(2, "easy"),
            m.SetAlien(1, "virus"),
        ):
            assert await bo.refused(change) == "server.not-owner"
            ann.wire.send(change)
        assert await bo.refused(m.Start()) == "server.not-owner"
        await begin([ann, bo])
        setup = server.lobby.spots[1].table.setup
    assert setup.sitters == (
        Sitter("Ann"),
        Sitter("[/][2JBo"),
        Sitter(bot="easy"),
        Sitter(bot="normal"),
    )
    assert setup.house == HouseRules(deal_clock="longer", turn_seconds=60, pace="fast")
    assert setup.settings == Settings(
        players=4,
        sets=("base",),
        aliens=("", "virus", "", ""),
        banned=("zombie",),
        alert="yellow",
        classic_flares=True,
        hazards="extreme",
        variants=("technology",),
    )


async def test_a_table_keeps_its_house_rules_and_line_up_through_a_restart():
    variants = ("iron-rule", "one-alien", "two-powers")
    async with running() as server, company(server, "Ann") as (ann,):
        rules = m.SetRules(m.Plan(SetupChoice(variants=variants)))
        await ann.do(rules, lambda room: room.plan.choice.variants == variants)
    async with running() as server:
        assert server.lobby.spots[1].booking.setup().settings.variants == variants


async def test_nobody_gets_anothers_seat_or_name():
    async with running() as server, company(server, "Ann", "Bo", "Bo") as (ann, bo, twin):
        assert names(ann.place)[:3] == ["Ann", "Bo", ""]
        assert await bo.refused(m.Sit(0, "Me")) == "server.seat-taken"
        assert await twin.refused(m.Sit(2, "Ann")) == "front.same-name"
        bo.wire.send(m.Stand(0))
        await bo.do(m.Sit(4, "Bo", leaving=1), lambda room: room.mine == [4])
        await bo.do(m.Sit(3, "あ" * 20, leaving=0), lambda room: room.mine == [3, 4])
        assert names(bo.place) == ["Ann", "", "", "あ" * 8, "Bo"]
        assert await ann.refused(m.SetPlayers(4)) == "server.seat-in-use"


async def test_a_game_that_cannot_be_played_does_not_start():
    async with running() as server, company(server, "Ann") as (ann,):
        ann.wire.send(m.SetAlien(0, "virus"))
        await ann.do(m.SetAlien(1, "virus"), lambda room: room.problem)
        assert await ann.refused(m.Start()) == ann.place.problem.key == "unplayable.twice"


async def test_one_connection_holds_two_seats_behind_a_curtain_and_a_latecomer_watches():
    async with running() as server, company(server, "Ann") as (ann,):
        await ann.do(m.Sit(1, "Bo"), lambda room: room.mine == [0, 1])
        await begin([ann])
        assert (ann.frame.mine, ann.frame.view.seat) == ([0, 1], None)
        assert isinstance(ann.frame.prompt, p.Curtain)
        late = await Caller.arriving(server, "Cy")
        assert late.place.tables == [
            m.Listing(1, "playing", ["Ann", "Bo"], 5, 0, False, False, False)
        ]
        await late.do(m.Enter(1, back=True), lambda _: late.frame)
        assert (late.place.code, late.frame.mine, late.frame.view.seat) == (None, [], None)
        await late.do(m.Leave(), at(m.Hall))


async def test_the_next_player_owns_a_table_while_its_owner_is_away_and_an_empty_one_goes():
    async with running() as server, company(server, "Ann", "Bo") as (ann, bo):
        await ann.drop()
        await until(lambda: bo.place.owned and bo.place.away == [0])
        ann = await Caller.arriving(server, code=ann.place.code)
        assert (ann.place.owned, ann.place.mine) == (True, [0])
        await ann.do(m.Leave(), at(m.Hall))
        await until(lambda: bo.place.owned and bo.place.taken == [1])
        await bo.do(m.Leave(), lambda place: place == m.Hall([]))
        assert server.store.numbers() == []


async def test_a_seat_code_replaces_a_dead_connection_and_wrong_ones_are_limited():
    async with running(guesses=2) as server, company(server, "Ann", "Bo") as (ann, bo):
        await begin([ann, bo])
        question, code = (await bo.asked()).decision, bo.place.code
        again = await Caller.arriving(server)
        assert await again.refused(m.Reclaim("aaaa-aaaa-aaaa")) == "server.no-such-seat"
        await again.do(m.Reclaim(code.upper()), at(m.Seated))
        assert (await again.asked()).decision.options == question.options
        await until(lambda: isinstance(bo.place, m.Hall))
        assert bo.told(p.Closed)[0].reason.key == "table.replaced"
        assert await bo.refused(m.Reclaim("?")) == "server.no-such-seat"
        assert await bo.refused(m.Reclaim(code)) == "server.guessing"


async def test_the_lobby_tells_someone_without_their_code_the_way_back():
    async with running() as server, company(server, "Ann", "Bo") as (ann, bo):
        await begin([ann, bo])
        await bo.do(m.Leave(), at(m.Hall))
        [listing] = (await Caller.arriving(server)).place.tables
        assert "If you are Bo, choose I have a seat code." in TableRow(None, listing).about.en
        assert "If you are" not in TableRow(None, bo.place.tables[0]).about.en


async def test_two_people_with_one_key_do_not_unseat_each_other():
    async with running() as server:
        ann = await Caller.arriving(server, "Ann", key="shared")
        await ann.do(m.OpenTable(), at(m.Room))
        bo = await Caller.arriving(server, key="shared")
        assert (bo.place.tables[0].mine, bo.place.tables[0].in_use) == (True, True)
        await bo.do(m.Enter(1), at(m.Room))
        assert (bo.place.mine, bo.place.away) == ([1], [])
        await bo.drop()
        assert (await Caller.arriving(server, key="shared")).place.mine == [1]


async def test_a_table_is_closed_only_by_its_owner_or_the_host_once_its_players_have_gone():
    async with running(tables=1) as server, company(server, "Ann", "Bo") as (ann, bo):
        await begin([ann, bo])
        await ann.do(m.Leave(), at(m.Hall))
        assert await ann.refused(m.CloseTable(1)) == "server.cannot-close"
        await bo.do(m.Leave(), at(m.Hall))
        assert await bo.refused(m.CloseTable(1)) == "server.cannot-close"
        assert await bo.refused(m.OpenTable()) == "server.tables-full"
        assert (await Caller.arriving(server, key=HOST)).place.tables[0].closable
        await ann.do(m.CloseTable(1), lambda hall: not hall.tables)
        assert len(list((server_folder() / "closed").iterdir())) == 1
        await bo.do(m.OpenTable(), at(m.Room))
        await bo.drop()
        await ann.do(m.OpenTable(), at(m.Room))
        assert names(ann.place)[0] == "Ann"


async def test_all_that_was_shown_is_on_the_disk_at_that_moment(tmp_path, monkeypatch):
    async with (
        running() as server,
        company(server, "Ann", "Bo") as (ann, bo),
        company(server, "Cy") as (cy,),
    ):
        await cy.do(m.SetPlayers(7), lambda room: len(names(room)) == 7)
        await begin([ann, bo])
        first = (await ann.asked()).decision
        ann.wire.send(p.Pick(first.id, [first.options[1].id]))
        await until(
            lambda: isinstance(ann.frame.prompt, p.Waiting) and ann.frame.prompt.seats == [1]
        )
        shutil.copytree(server_folder(), tmp_path / "then/cosmic-tui/server")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "then"))
    async with running() as again:
        assert (again.code, again.invitation.fingerprint) == (
            server.code,
            server.invitation.fingerprint,
        )
        assert (await Caller.arriving(again, code=cy.place.code)).place == cy.place
        ann, bo = [await Caller.arriving(again, code=each.place.code) for each in (ann, bo)]
        question = await bo.asked()
        bo.wire.send(p.Pick(question.decision.id, question.cursor))
        powers = await until(lambda: ann.frame and ann.frame.view.players[0].powers)
        assert powers[0].alien == first.options[1].id


async def test_a_restart_opens_the_rematch_and_not_the_finished_game(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 4)
    async with running() as server, company(server, "Ann") as (ann,):
        ann.wire.send(m.SetRules(m.Plan(SetupChoice(variants=("four-planets",)))))
        ann.wire.send(m.SetPlayers(3))
        play_on(ann)
        await begin([ann])
        await until(lambda: isinstance(ann.frame.prompt, p.Over))
        finished, ann.on_frame = server.lobby.spots[1].table.path, lambda: None
        ann.wire.send(p.Rematch())
        question = await ann.asked()
    finished.touch()
    async with running() as server:
        ann = await Caller.arriving(server, code=ann.place.code)
        assert (await ann.asked()).decision.options == question.decision.options


async def test_a_guest_gets_a_replay_once_the_game_is_over_and_a_rematch_ends_it(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 4)
    async with running() as server, company(server, "Ann") as (ann,):
        ann.wire.send(m.SetRules(m.Plan(SetupChoice(variants=("four-planets",)))))
        ann.wire.send(m.SetPlayers(3))
        await begin([ann])
        ann.wire.send(p.Recall())
        play_on(ann)
        ann.on_frame()
        await until(lambda: isinstance(ann.frame.prompt, p.Over))
        assert not ann.told(p.Recording)
        ann.on_frame = lambda: None
        watcher = await Guest.joining(server.port, server.code)
        await until(lambda: len(server.lobby.visitors) == 2)
        await server.lobby._hear(server.lobby.visitors[1], m.Enter(1))
        await watcher.sees("Game over")
        await watcher.sees("▸.*Replay")
        await watcher.press(RIGHT, "▸Replay")
        await watcher.press(ENTER, "→ step")
        assert "play on" not in watcher.text
        await watcher.press("ph", "[Hh]ard.*│")
        assert "new save" not in watcher.text
        ann.wire.send(p.Rematch())
        await until(lambda: not re.search("→ step|Game over", watcher.text), lambda: watcher.text)
        watcher.close()


@pytest.mark.parametrize(
    ("old", "new"), [('"seats":[1]', '"seats":[2]'), ('"seats":[1]', '"seats":[0]')]
)
async def test_claims_that_do_not_fit_the_game_keep_it_shut(old, new):
    async with running() as server, company(server, "Ann", "Bo") as callers:
        await begin(callers)
    path = server.store.booking_file(1)
    path.write_text(path.read_text().replace(old, new))
    async with running() as server:
        assert not server.lobby.spots


async def test_a_change_that_cannot_be_written_is_told_and_written_later(monkeypatch):
    def full(path, _):
        raise SaveError("save-disk-full", path)

    async with running() as server, company(server, "Ann") as (ann,):
        with monkeypatch.context() as patch:
            patch.setattr(store, "write_whole", full)
            assert await ann.refused(m.SetPlayers(3)) == "table.save-disk-full"
            assert await ann.refused(m.Start()) == "table.save-disk-full"
        await begin([ann])
        assert len(server.store.read(1).seats) == 3


@pytest.mark.parametrize("text", ["{", '{"version":1}', '{"version":1,"plan":[]}'])
async def test_a_damaged_table_is_left_as_it_is_and_the_others_open(caplog, text):
    async with running() as server, company(server, "Ann"), company(server, "Bo"):
        pass
    (damaged := server_folder() / "tables/1/table.json").write_text(text)
    async with running() as server, company(server, "Cy") as (cy,):
        assert (list(server.lobby.spots), cy.place.number) == ([2, 3], 3)
    assert "Table 1 was not opened" in caplog.text
    assert damaged.read_text() == text


async def test_a_player_finds_the_look_that_they_left():
    async with running() as server, company(server, "Ann") as (ann,):
        look = replace(ann.told(m.Welcome)[0].profile, language="ja", ascii=True)
        ann.wire.send(m.Introduce(look))
        await ann.do(m.SetPlayers(3), lambda room: len(names(room)) == 3)
        again = await Caller.arriving(server, code=ann.place.code)
        assert again.told(m.Welcome)[0].profile == look


async def test_the_folder_is_private_and_one_servers_alone():
    async with running() as server:
        assert server.store.folder.stat().st_mode & 0o077 == 0
        with pytest.raises(BadInput, match="already running"):
            async with running():
                pass


@pytest.mark.parametrize("name", ["code", "host-key"])
async def test_a_damaged_secret_is_not_replaced_without_a_word(name):
    async with running():
        (server_folder() / name).write_bytes(b"\xff")
    with pytest.raises(BadInput, match=f"{name} is damaged"):
        async with running():
            pass


async def test_a_table_shut_by_a_fault_opens_again_at_the_same_question(monkeypatch):
    async with running() as server, company(server, "Ann", "Bo") as (ann, bo):
        await begin([ann, bo])
        options, code = (await ann.asked()).decision.options, bo.place.code
        for _ in range(2):
            with monkeypatch.context() as patch:
                patch.setattr(Request, "serve", lambda *_: 1 / 0)
                await ann.do(p.Hurry(), at(m.Hall))
            assert ann.told(p.Closed)[-1].reason.key == "table.broken"
            await ann.do(m.Enter(1, back=True), at(m.Seated))
            assert (await ann.asked()).decision.options == options
        assert await (await Caller.arriving(server, code=code)).asked()
    assert len(list(server_folder().with_name("reports").glob("*.txt"))) == 1
