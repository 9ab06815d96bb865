"""The two ways to start a server: the command, and the Host screen."""

import re
import socket
import subprocess
import sys

import segno
from click.testing import CliRunner

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.cli import cosmic, title
from cosmic_tui.hosting import messages as m
from cosmic_tui.preferences import Preferences
from cosmic_tui.table import protocol as p
from cosmic_tui.ui.front.app import FrontApp
from cosmic_tui.ui.game import GameScreen
from cosmic_tui.ui.lobby.hall import HallScreen
from cosmic_tui.ui.lobby.host import HostScreen
from cosmic_tui.ui.lobby.room import RoomScreen
from tests.server.clients import CODE, HERE, connect, until


def front():
    return FrontApp(Preferences(), on_host=title._host)


def refusal_of(*arguments):
    error = CliRunner().invoke(cosmic, ["serve", *arguments]).exception
    assert isinstance(error, BadInput)
    return str(error)


def test_a_port_in_use_is_named():
    with socket.create_server((HERE, 0)) as taken:
        port = str(taken.getsockname()[1])
        ran = subprocess.run(
            [sys.executable, "-m", "cosmic_tui", "serve", "--port", port],
            capture_output=True,
            text=True,
        )
    assert (ran.returncode, ran.stderr) == (2, f"cosmic: Port {port} is in use. Choose another.\n")


def test_an_empty_host_does_not_mean_everywhere():
    assert "--host needs an address" in refusal_of("--host", "")


def test_a_public_address_that_is_none_is_named():
    assert "is not a public address" in refusal_of("--public", "a b")


async def test_without_the_extra_both_ways_say_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "textual_serve", None)
    assert "pip install '.[web]'" in refusal_of("--web", "0")
    async with (app := front()).run_test() as pilot:
        await title._host(app)
        await pilot.press("down", "down", "down", "enter")
        assert "pip install '.[web]'" in app.screen.trouble.text.en
        assert app.screen._form.doors.web_port is None


async def test_the_host_screen_shows_the_link_as_a_qr_code():
    async with (app := front()).run_test() as pilot:
        await title._host(app)
        host = app.screen
        await pilot.press("down", "down", "down", "enter")
        host._form.port.value = host._form.web_port.value = "0"
        await pilot.click("#begin")
        link = await until(lambda: host._link.text.en, lambda: host.trouble.text)
        assert re.fullmatch(rf"http://{HERE}:\d+/#{CODE.pattern}", link)
        await pilot.pause()
        x, y, width, height = host._qr.region
        strips = host._compositor.render_strips()[y : y + height]
        drawn = [strip.crop(x, x + width).text for strip in strips]
        dark = [[cell not in lit for cell in row] for row in drawn for lit in ("█▀", "█▄")]
        assert dark[:width] == [list(row) for row in segno.make_qr(link).matrix_iter(border=2)]
        await host._hang_up()
        await until(lambda: app.focused is host._begin)


async def test_windows_is_told_what_hosting_needs(monkeypatch):
    async with (app := front()).run_test():
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", "win32")
            assert "Linux, macOS or WSL" in refusal_of()
            await title._host(app)
        assert "Linux, macOS or WSL" in app.title_screen.trouble.text.en


def test_local_play_and_the_host_screen_import_nothing_that_windows_lacks():
    source = (
        "import sys\n"
        "import cosmic_tui.cli.serve, cosmic_tui.cli.title, cosmic_tui.ui.playing\n"
        "import cosmic_tui.ui.lobby.host\n"
        "assert not {'asyncssh', 'pty', 'cosmic_tui.server.process'} & set(sys.modules)\n"
        "import cosmic_tui.server.listener, cosmic_tui.ui.lobby.browser\n"
        "assert not {'aiohttp', 'segno', 'textual_serve'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", source], check=True)


async def test_the_host_starts_a_server_plays_at_it_and_stops_it():
    async with (app := front()).run_test() as pilot:

        async def reach(kind):
            await until(lambda: isinstance(app.screen, kind) and app.screen.is_mounted)
            await pilot.pause()

        await title._host(app)
        host = app.screen
        host._form.port.value = "0"
        await pilot.press("enter")
        line = await until(lambda: host._command.text.en, lambda: host.trouble.text)
        port, code = int(line.split()[2]), CODE.search(line)[0]
        assert line == f"ssh -p {port} {code}@{HERE}"
        async with connect(port, code) as friend:
            await pilot.press("enter")
            await reach(HallScreen)
            await pilot.press("A", "enter", "enter")
            await reach(RoomScreen)
            await pilot.press("enter")
            await reach(GameScreen)
            assert (await until(lambda: app.screen.frame)).seats[0].name == "A"
            app.screen.take(p.Said(None, "A", "trust me"))
            assert app.screen.top.history.entries[-1].said.name == "A (watching)"
            app.screen.leave()
            await reach(HallScreen)
            mine = m.Listing(1, "playing", ["A"], 5, 0, True, False, True, ["A"])
            await until(lambda: [row.listing for row in app.screen._rows.values()] == [mine])
            await pilot.press("escape", "escape")
            await reach(HostScreen)
            assert not friend.is_closed()
            await pilot.press("enter")
            await until(lambda: friend.is_closed() and app.focused is host._begin)
        assert host.trouble.text.en == ""
