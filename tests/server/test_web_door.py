"""Each guard at the web door."""

import asyncio
import re
import socket

import aiohttp
import pytest

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.hosting.limits import LARGEST_UNSENT, LARGEST_WEB_MESSAGE
from cosmic_tui.server import session
from cosmic_tui.server.web.page import OUR_EXPORTS
from tests.server.browsers import line_to
from tests.server.clients import HERE, Guest, asyncssh, company, connect, running, until
from tests.server.stand_ins import DEAF, LOUD, SIZES

WRONG = "aaaa-aaaa-aaaa"


@pytest.fixture
def no_process(monkeypatch):
    started = []
    monkeypatch.setattr(session, "Process", lambda *arguments: started.append(arguments))
    yield
    assert not started


async def fetch(server, path, method="GET", **headers):
    address = f"http://{HERE}:{server.web_port}{path}"
    async with aiohttp.request(method, address, headers=headers) as response:
        return response, await response.read()


async def last_word(server, code, **hello):
    async with line_to(server, code, **hello) as line:
        return await line.ending()


async def test_the_page_is_a_fixed_list_of_files_from_this_server_alone(no_process):
    async with running(web=0) as server:
        assert server.invitation.link == f"http://{HERE}:{server.web_port}/#{server.code}"
        response, page = await fetch(server, "/")
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]
        assert b"//" not in page and server.code.encode() not in page
        assert (await fetch(server, "/xterm.js"))[1].count(OUR_EXPORTS) == 1
        again = {"If-None-Match": response.headers["ETag"]}
        assert (await fetch(server, "/", **again))[0].status == 304
        for path in ("/page.py", "/static/page.js", "/%2e%2e/door.py", "/code"):
            assert (await fetch(server, path))[0].status == 404
        assert (await fetch(server, "/", "POST"))[0].status == 405


async def test_both_doors_count_wrong_codes_together_and_log_none(no_process, caplog):
    async with running(web=0) as server:
        for _ in range(2):
            with pytest.raises(asyncssh.PermissionDenied):
                await connect(server.port, WRONG)
        for code in (WRONG, "", "root"):
            word = await last_word(server, code, language="ja")
            assert word == {"type": "bye", "reason": "コードが違います。", "wrong_code": True}
        word = await last_word(server, server.code)
        assert word["reason"].startswith("Too many wrong codes") and 0 < word["retry"] <= 60
        with pytest.raises(asyncssh.PermissionDenied, match="Too many wrong codes"):
            await connect(server.port, server.code)
    assert WRONG not in caplog.text and server.code not in caplog.text


@pytest.mark.parametrize(
    ("origin", "host", "admitted"),
    [
        ("http://localhost:1", "localhost:1", True),
        ("http://[::1]:1", "[::1]:1", True),
        ("https://games.example", "127.0.0.1:1", True),
        ("http://games.example", "games.example", False),
        ("https://games.example.rival.example", "127.0.0.1:1", False),
        ("http://rival.example:1", "rival.example:1", False),
        ("http://127.0.0.1:2", "127.0.0.1:1", False),
        ("null", "127.0.0.1:1", False),
        (None, "127.0.0.1:1", False),
    ],
)
async def test_only_the_servers_own_page_may_connect(no_process, caplog, origin, host, admitted):
    headers = {"Host": host} | ({"Origin": origin} if origin else {})
    async with running(web=0, public="https://Games.example:443/cosmic") as server:
        assert server.invitation.link == f"https://games.example/cosmic/#{server.code}"
        assert server.invitation.command.endswith("@games.example")
        if admitted:
            assert (await last_word(server, WRONG, headers=headers))["wrong_code"]
        else:
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await last_word(server, server.code, headers=headers)
    assert ("--public" in caplog.text) == bool(origin and not admitted)


@pytest.mark.parametrize(
    "first",
    [
        b"keys",
        "{",
        "[" * 4000,
        '{"type":"ping"}',
        '{"type":"hello","code":"CODE","columns":-1,"rows":24}',
        '{"type":"hello","code":"CODE","columns":80,"rows":24,"key":"short"}',
        '{"type":"hello","code":"CODE","columns":80,"rows":24}' + " " * LARGEST_WEB_MESSAGE,
    ],
    ids=lambda first: repr(first)[:70],
)
@pytest.mark.parametrize("compress", [0, 15])
async def test_anything_but_a_hello_ends_the_line(no_process, caplog, first, compress):
    async with running(web=0) as server, line_to(server, compress=compress) as line:
        if isinstance(first, bytes):
            await line.socket.send_bytes(first)
        else:
            await line.socket.send_str(first.replace("CODE", server.code))
        assert await line.ending() is None
    assert not caplog.messages


async def test_what_is_not_http_is_refused_quietly(no_process, caplog):
    async with running(web=0) as server:
        reader, writer = await asyncio.open_connection(HERE, server.web_port)
        writer.write(b"GET /" + b"x" * 9000 + b" HTTP/1.1\r\n\r\n")
        assert b" 400 " in await reader.read()
        writer.close()
    assert not caplog.messages


async def test_connections_that_give_no_code_are_few_and_do_not_last(no_process):
    async with running(web=0, knocking=1) as server, line_to(server):
        assert (await fetch(server, "/"))[0].status == 503
        with pytest.raises(asyncssh.PermissionDenied, match="Too many are connecting"):
            await connect(server.port, server.code)
    async with running(web=0, login_seconds=0.3) as server:
        silent, writer = await asyncio.open_connection(HERE, server.web_port)
        assert await last_word(server, None) is None
        assert await silent.read() == b""
        writer.close()


async def test_a_guest_by_ssh_takes_a_place_from_the_browsers(in_place):
    in_place(DEAF)
    async with running(web=0, connections=1) as server:
        await (await Guest.joining(server.port, server.code)).sees("up")
        word = await last_word(server, server.code)
        assert word["reason"].startswith("The server is full") and word["retry"]


async def test_a_file_of_keys_refuses_the_web_door_with_the_reason(tmp_path):
    with pytest.raises(BadInput, match="a browser has no SSH key"):
        async with running(tmp_path / "keys", web=0):
            pass


async def test_a_web_port_in_use_is_named_and_nothing_stays_open():
    with socket.create_server((HERE, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(BadInput, match=f"Port {port} is in use"):
            async with running(web=port):
                pass
    async with running(web=0) as server:
        assert (await fetch(server, "/"))[0].ok


async def test_a_window_is_clamped_and_a_ping_is_answered(in_place):
    in_place(SIZES)
    async with running(web=0) as server, line_to(server, server.code, rows=10**9) as line:
        await until(lambda: b"80 100|" in line.raw)
        await line.socket.send_json({"type": "window", "columns": 10**9, "rows": 40})
        await line.socket.send_json({"type": "ping"})
        await until(lambda: b"300 40|" in line.raw and line.words == [{"type": "ping"}])


async def test_a_flood_is_cut_off_with_its_reason_and_a_huge_message_at_once(in_place):
    in_place(DEAF)
    async with running(web=0) as server:
        async with line_to(server, server.code) as line:
            await line.socket.send_bytes(b"x" * 5000)
            word = await line.ending()
            assert word["reason"].startswith("Too much input") and "retry" not in word
        async with line_to(server, server.code) as line:
            await line.socket.send_bytes(b"x" * (LARGEST_WEB_MESSAGE + 1))
            await line.ending()
            assert line.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
        await until(lambda: not server.sessions)


async def test_nothing_piles_up_for_a_page_that_stops_reading(in_place):
    in_place(LOUD)
    async with running(web=0) as server, line_to(server, server.code, listening=False) as page:
        (relay,) = (await until(lambda: server.sessions)).values()
        line = relay._terminal
        transport = line._request.transport
        await until(
            lambda: transport.get_write_buffer_size() and len(line._unsent) > LARGEST_UNSENT
        )
        await asyncio.sleep(0.2)
        assert len(line._unsent) + transport.get_write_buffer_size() < 2**20
        for _ in range(200):  # It goes on once the page does.
            assert (await page.socket.receive()).data


async def test_a_page_that_does_not_answer_is_dropped(in_place):
    in_place(DEAF)
    impatient = running(web=0, keepalive_seconds=0.1)
    async with impatient as server, line_to(server, server.code, listening=False):
        await until(lambda: server.sessions)
        await until(lambda: not server.sessions)


async def test_a_seat_code_admits_and_a_stopping_server_asks_the_page_back():
    async with running(web=0) as server, company(server, "Ann") as (ann,):
        code = ann.place.code
        async with line_to(server, code) as line:
            await until(lambda: re.search(rf'\x1b]7337;{{"seat":"{code}"'.encode(), line.raw))
            await server.dismiss_guests()
            assert (await line.ending())["retry"] == 1
