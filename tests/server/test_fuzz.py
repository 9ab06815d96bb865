"""Seeded noise for what the server parses: keys, a process's messages and its own files."""

import asyncio
import json
import random
import socket

import msgspec
import pytest
from textual import events
from textual._xterm_parser import XTermParser

from cosmic_tui.hosting import messages as m
from cosmic_tui.hosting import wire
from cosmic_tui.hosting.limits import Budget
from cosmic_tui.hosting.wire import BadMessage, decode
from cosmic_tui.server.booking import USUAL_PLAN
from cosmic_tui.server.keyboard import Flood, InputFilter
from cosmic_tui.server.store import server_folder
from cosmic_tui.table import protocol as p
from tests.server.clients import Caller, at, begin, company, running, until

KEYS = [
    *[
        b"a",
        "こんにちは".encode(),
        b"\r",
        b"\x1b[A",
        b"\x1bOQ",
        b"\x1b[1;5C",
        b"\x1b[Z",
        b"\x1b[15~",
    ],
    *[
        b"\x1b[[B",
        b"\x1b[<0;12;7M",
        b"\x1b[I",
        b"\x1b[?2026;2$y",
        b"\x1b[200~[x]\x1b[201~",
        b"\x1b",
    ],
]
HARMFUL = [b"\x1b[48;999;999;0;0t", b"\x1b[99999999u", b"\x1b[?2048;1$y", b"\x1b[48;9:;9;9;9t"]
SCRAPS = [
    b"\x1b",
    b"[",
    b"48;9;9;9;9",
    b"t",
    b"u",
    b";",
    b"9" * 40,
    b"<",
    b"M",
    b"~",
    b"\xff",
    b"\xe3",
]
ODD = [
    None,
    True,
    -1,
    0,
    2,
    7,
    8,
    2**70,
    1.5,
    "",
    "hard",
    "virus",
    "[/]\x1b",
    "x" * 300,
    [],
    {},
    ["x"],
]


def unlimited():
    return InputFilter(Budget(1e9, 0))


def in_pieces(chance, data):
    cuts = sorted(chance.sample(range(len(data)), min(len(data), chance.randrange(6))))
    return [data[a:b] for a, b in zip([0, *cuts], [*cuts, len(data)], strict=True)]


def test_keys_come_through_whole_however_they_are_cut():
    chance = random.Random(1)
    for _ in range(1000):
        typed = b"".join(chance.choices(KEYS, k=6))
        assert b"".join(map(unlimited().feed, in_pieces(chance, typed))) == typed


def test_an_old_style_mouse_report_types_nothing_however_it_is_cut():
    chance = random.Random(3)
    for _ in range(300):
        report = b"\x1b[M" + bytes(chance.choices(range(32, 256), k=3))
        typed = in_pieces(chance, b"a" + report * 2 + "ん".encode())
        # A lone ESC cannot wait to see what follows it.
        assert b"".join(map(unlimited().feed, typed)).replace(b"\x1b", b"") == "aん".encode()


def test_no_input_resizes_or_breaks_textuals_parser():
    chance, harmless = (
        random.Random(2),
        (events.Key, events.MouseEvent, events.Paste, events.AppFocus),
    )
    assert any(isinstance(each, events.Resize) for each in XTermParser().feed(HARMFUL[0].decode()))
    for _ in range(1000):
        noise = b"".join(chance.choices([*KEYS[:-3], *HARMFUL * 2, *SCRAPS * 2], k=8))
        passed = b"".join(map(unlimited().feed, in_pieces(chance, noise)))
        for event in XTermParser().feed(passed.decode()) if passed else ():
            assert isinstance(event, harmless), (noise, passed)


def test_the_budget_allows_a_paste_and_a_busy_mouse_but_no_more():
    now = 0.0
    keyboard = InputFilter(Budget(4096, 1024, lambda: now))
    assert keyboard.feed(b"x" * 4096)
    for _ in range(1000):
        now += 1 / 250
        assert keyboard.feed(b"\x1b[<35;120;40M")
    now += 100
    with pytest.raises(Flood):
        keyboard.feed(b"x" * 4097)


def mutated(chance, value):
    if isinstance(value, dict) and value and chance.random() < 0.9:
        key = chance.choice(list(value))
        return {**value, key: mutated(chance, value[key])}
    if isinstance(value, list) and value and chance.random() < 0.8:
        where = chance.randrange(len(value))
        return [*value[:where], mutated(chance, value[where]), *value[where + 1 :]]
    return chance.choice(ODD)


def any_word(chance):
    seat, number = chance.randrange(8), chance.randrange(1, 3)
    word = chance.choice(
        [
            *[m.Enter(number), m.Enter(number, back=True), m.Sit(seat, "A", chance.randrange(8))]
            * 3,
            *[m.OpenTable(), m.CloseTable(number), m.Leave(), m.Stand(seat), m.Reclaim("a")],
            *[m.Introduce(m.Profile("B", "ja")), m.SetRules(USUAL_PLAN), m.SetAlien(seat, "virus")],
            *[m.SetPlayers(max(seat, 3)), m.SetPlayer(seat, chance.choice(["easy", "person"]))],
            *[p.Pick(1, ["x"]), p.Chat("hi"), m.Start() if chance.random() < 0.3 else p.Undo()],
        ]
    )
    data = msgspec.json.encode(word)
    if chance.random() < 0.3:
        data = json.dumps(mutated(chance, json.loads(data))).encode()
    return data[: chance.randrange(len(data))] if chance.random() < 0.02 else data


@pytest.mark.parametrize("seed", [1, 2])
async def test_no_run_of_requests_breaks_the_lobby(seed):
    chance = random.Random(seed)
    async with running(tables=2) as server:
        lobby = server.lobby
        callers = [await Caller.arriving(server, key=key) for key in (None, None, "k", "k")]
        for _ in range(1200):
            try:
                word = decode(wire.WORDS, any_word(chance))
            except BadMessage:
                continue
            await lobby._hear(chance.choice(lobby.visitors), word)
            if chance.random() < 0.02:
                await (gone := callers.pop(chance.randrange(4))).drop()
                callers.append(
                    await Caller.arriving(server, key=gone.proof.key, code=gone.proof.code)
                )
            for number, spot in lobby.spots.items():
                assert msgspec.json.encode(server.store.read(number)) == spot.written
                parties = [visitor.party for visitor in spot.visitors if visitor.party]
                assert len(set(parties)) == len(parties)
                assert all(
                    v.party in spot.booking.parties and v.proof.owns(v.party)
                    for v in spot.visitors
                    if v.party
                )
                assert not (spot.table and spot.table.faults)
        assert not any(each.served.done() or each.listening.done() for each in callers)


@pytest.mark.parametrize("line", [b"{}\n", b"\xff\n", b"[" * 9000 + b"\n", b"x" * 70_000])
async def test_a_process_that_talks_nonsense_loses_its_connection_and_not_its_seat(line):
    async with running() as server:
        ann = await Caller.arriving(server)
        await ann.do(m.OpenTable(), at(m.Room))
        ann.wire._writer.write(line)
        with pytest.raises(BadMessage):
            await ann.served
        assert (await Caller.arriving(server, code=ann.place.code)).place.mine == [0]


async def test_a_process_that_does_not_read_is_cut_off(monkeypatch):
    monkeypatch.setattr(wire, "LARGEST_BACKLOG", 1000)
    ours, theirs = socket.socketpair()
    with theirs:
        link = await wire.to_visitor(ours)
        for _ in range(100):
            link.send(m.Failure("x" * 100_000))
        with pytest.raises(p.LinkClosed):
            await asyncio.wait_for(link.receive(), 60)


async def test_an_edited_table_file_opens_or_is_passed_over():
    async with running() as server, company(server, "A", "B") as callers, company(server, "C"):
        await begin(callers)
    files = {
        path: json.loads(path.read_text()) for path in server_folder().glob("tables/*/table.json")
    }
    chance, opened = random.Random(3), 0
    for _ in range(60):
        for path, whole in files.items():
            path.write_text(json.dumps(mutated(chance, whole)))
        async with running() as server:
            for spot in server.lobby.spots.values():
                for party in spot.booking.parties:
                    opened += 1
                    caller = await Caller.arriving(server, code=party.code)
                    await until(lambda: caller.frame or not isinstance(caller.place, m.Seated))  # noqa: B023
                    await caller.drop()
    assert opened
