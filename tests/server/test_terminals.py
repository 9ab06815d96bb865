"""The guards round a guest's terminal."""

import asyncio
import os
import signal
import sys

import pytest

from cosmic_tui.server import process
from cosmic_tui.server.session import RESET
from tests.server.clients import DOWN, ENTER, F2, Guest, asyncssh, company, running, until
from tests.server.stand_ins import DEAF, LOUD, SIZES


def only_session(server):
    (session,) = server.sessions.values()
    return session


async def test_a_guest_gets_through_the_lobby_whatever_the_terminal_sends():
    async with running() as server, company(server, "[@click=quit]x"):
        guest = await Guest.joining(server.port, server.code)
        guest.type("\x1a\x13")
        await guest.sees(r"1  \[@click=quit\]x +4 seats open")
        guest.type(b"\x1b[48;1000;1000;0;0t\x1b[99999999u\x1b[?2048;1$y\xff[/]\x10")
        await guest.sees("│ �\\[/\\] ")
        guest.channel.change_terminal_size(79, 24)
        await guest.sees("79x24")
        guest.channel.change_terminal_size(0, 0)
        await guest.sees("Your name")
        await guest.press(ENTER, "▸ 1 ")
        await guest.press(ENTER, r"Waiting for \[@click=quit\]x to start")
        await guest.goes_to("Sit here", DOWN)
        await guest.press(ENTER, "Move here")
        await guest.press(DOWN, "▸Add a player")
        await guest.press(ENTER, "─ Name ─")
        await guest.press("Cy" + ENTER, "▸Cy +You")
        await guest.press(F2, "Cy +あなた")
        await guest.press("\x1b", "新しいテーブルを開く")
        guest.type("\x03")
        assert await guest.ending() == 0
        assert (server.store.folder / "faults.log").read_text() == ""


async def test_a_crash_restores_the_terminal_and_shows_its_traceback_to_the_host_alone(monkeypatch):
    source = (
        "import sys\n"
        "from cosmic_tui.server import child\n"
        "from cosmic_tui.ui.lobby.hall import HallScreen\n"
        "HallScreen.on_input_changed = lambda *_: 1 / 0\n"
        "child.main(*map(int, sys.argv[1:]))"
    )
    monkeypatch.setattr(
        process, "python_running", lambda _, *kept: [sys.executable, "-c", source, *map(str, kept)]
    )
    async with running() as server:
        guest = await Guest.joining(server.port, server.code)
        await guest.sees("Your name")
        guest.type("a")
        assert await guest.ending() == 1
        assert b"Something went wrong" in guest.raw.partition(RESET)[2]
        assert b"ZeroDivisionError" not in guest.raw
        assert "ZeroDivisionError" in (server.store.folder / "faults.log").read_text()


async def test_a_window_is_clamped_and_a_connection_has_one(in_place):
    in_place(SIZES)
    async with running() as server:
        guest = await Guest.joining(server.port, server.code, term_size=(10_000, 10_000))
        await until(lambda: b"300 100|" in guest.raw)
        guest.channel.change_terminal_size(2**32 - 1, 0)
        await until(lambda: b"300 24|" in guest.raw)
        with pytest.raises(asyncssh.ChannelOpenError):
            await guest.connection.create_process(term_type="xterm")


async def test_a_flood_is_cut_off_with_its_reason(in_place):
    in_place(DEAF)
    async with running() as server:
        guest = await Guest.joining(server.port, server.code)
        await guest.sees("up")
        guest.type(b"\x1b[200~" + b"x" * 100_000)
        assert await guest.ending() == 1
        assert b"Too much input at once" in guest.raw.partition(RESET)[2]


async def test_a_process_that_ignores_the_hangup_is_killed_and_its_place_freed(in_place):
    in_place(DEAF)
    async with running(connections=1) as server:
        guest = await Guest.joining(server.port, server.code)
        await guest.sees("up")
        child = only_session(server)._process._child
        guest.close()
        await until(lambda: not server.sessions)
        assert (child.returncode, server.lobby.visitors) == (-signal.SIGKILL, [])
        await (await Guest.joining(server.port, server.code)).sees("up")


async def test_nothing_piles_up_for_a_client_that_stops_reading(in_place):
    in_place(LOUD)
    async with running() as server:
        guest = await Guest.joining(server.port, server.code, window=4096)
        guest.channel.pause_reading()
        channel = (await until(lambda: server.sessions and only_session(server)))._terminal._channel
        await until(lambda: channel.get_write_buffer_size() > 65_536)
        for _ in range(200):
            await asyncio.sleep(0)
        assert channel.get_write_buffer_size() <= 2 * 65_536
        guest.close()


async def test_a_frozen_client_is_dropped(in_place):
    in_place(DEAF)
    async with running() as server:
        guest = await Guest.joining(server.port, server.code)
        await guest.sees("up")
        (connection,) = server.ssh.connections
        assert connection._keepalive_interval == 15
        connection.set_keepalive(0.02)
        guest.connection._transport.pause_reading()
        await until(lambda: not server.sessions)
        guest.close()


@pytest.mark.skipif(sys.platform != "linux", reason="counts through /proc")
async def test_guests_leave_no_descriptor_behind(in_place):
    in_place("print('up')")
    async with running() as server:
        before = len(os.listdir("/proc/self/fd"))  # noqa: PTH208
        for _ in range(3):
            guest = await Guest.joining(server.port, server.code)
            await guest.ending()
            await guest.connection.wait_closed()
        await until(lambda: len(os.listdir("/proc/self/fd")) <= before)  # noqa: PTH208
