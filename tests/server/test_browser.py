"""Real Chromium, as a phone that is only touched."""

import asyncio
import re
import shutil
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from cosmic_tui.server.store import server_folder
from tests.server.browsers import CHROMIUM, SIDEWAYS, Phone, chromium
from tests.server.clients import CODE, ENTER, PATIENCE, OpenSsh, company, running, until
from tests.server.test_evening import RETRY, encounter, question, start_server

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
ALIEN = "種族を選んでください"


def hand(phone):
    """Without its spacing, which depends on the rows that table talk leaves it."""
    return re.sub(r"[\s│]", "", re.search(r"╭─ 手札.*?╰", phone.text, re.DOTALL)[0])


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")
async def test_a_phone_and_openssh_play_at_one_table_with_a_reload_and_a_restart(tmp_path):
    with ExitStack() as stack:
        server, port, code, link = await start_server(0, stack, 0)
        stack.callback((ann := OpenSsh(port, tmp_path, code)).close)
        async with chromium() as browser:
            hana = await Phone.opening(browser, link, locale="ja-JP")
            await ann.sees("Open a new table")
            await ann.press("Ann" + ENTER, "▸ Open a new table")
            seat_code = (await ann.press(ENTER, r"your seat code is (\S+)"))[1]
            await hana.sees("あなたの名前")
            await hana.write("はな")
            await hana.tap("1  Ann")
            await hana.tap("ここに入力")
            await hana.write("「よろしく」")
            await ann.sees("はな: 「よろしく」")
            await ann.press(ENTER, "Choose your alien")

            await hana.sees(ALIEN)
            await hana.key("escape")
            await hana.tap("席コードを表示")
            await hana.sees(f"席コード {CODE.pattern}")
            offered = re.search(f"{ALIEN}.*\n(.*)", hana.text)[1]
            await hana.page.reload()
            await hana.sees(f"{ALIEN}.*\n{re.escape(offered)}")

            async with asyncio.timeout(PATIENCE):
                while True:
                    await hana.look()
                    if question(hana) and encounter() and not question(ann):
                        break
                    if question(ann):
                        ann.type(ENTER)
                    if question(hana) == ALIEN:
                        await hana.key("enter")
                    await asyncio.sleep(RETRY)
            before = question(hana), hand(hana)

            server.kill()
            await server.wait()
            await hana.sees("自動で接続し直します")
            server, *_ = await start_server(port, stack, urlsplit(link).port)
            stack.callback((ann := OpenSsh(port, tmp_path, seat_code)).close)
            await hana.sees(re.escape(before[0]))
            assert (question(hana), hand(hana)) == before
            await ann.sees("Waiting for はな")
            async with asyncio.timeout(PATIENCE):
                while question(hana) == before[0]:
                    await hana.key("enter")
                    await asyncio.sleep(RETRY)
                    await hana.look()

            assert not hana.errors
            assert {urlsplit(url).netloc for url in hana.requests} == {urlsplit(link).netloc}
            assert not [url for url in hana.requests if code in url.partition("#")[0]]
        server.terminate()
        assert await server.wait() == 0
        assert (server_folder() / "faults.log").read_text() == ""


async def test_a_phone_gives_its_code_turns_on_its_side_and_wakes_to_a_dead_line():
    async with running(web=0) as server, company(server, "Ann") as (ann,), chromium() as browser:
        bo = await Phone.opening(browser, server.invitation.link.replace(server.code, "stale"))
        await bo.page.clock.install()
        await bo.sees("That code is not right")
        await bo.page.fill("#notice input", server.code.upper())
        await bo.page.tap("#notice button")
        await bo.tap("1  Ann")
        heading = (await bo.sees(r"your seat code is \S+"))[0]
        assert len(bo.text.split("\n")[0]) == 48
        await bo.page.set_viewport_size(dict(zip(("width", "height"), SIDEWAYS, strict=True)))
        await bo.sees("─ Seats .*─ Variants|─ Seats .*│ Sets")

        (dead,) = server.sessions.values()
        dead._terminal._request.transport.pause_reading()
        await bo.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await bo.page.clock.fast_forward(5000)
        await until(lambda: len(server.lobby.visitors) == 3)
        await bo.sees(heading)
        (spot,) = server.lobby.spots.values()
        assert spot.holder(spot.booking.parties[1]) is server.lobby.visitors[2]
        assert (ann.place.away, bo.errors) == ([], [])
        dead.end(None)
        dead._terminal._request.transport.abort()
