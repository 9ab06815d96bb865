"""A whole game between OpenSSH, asyncssh and a bot, with a drop, a rejoin and a `kill -9`."""

import asyncio
import re
import shutil
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from cosmic_tui.server.store import server_folder
from cosmic_tui.table.saves.shelf import list_saves
from tests.server.clients import (
    CODE,
    ENTER,
    F2,
    LEFT,
    PATIENCE,
    RIGHT,
    UP,
    Guest,
    OpenSsh,
    asyncssh,
    until,
)

SEED = 4
OVER = "Game over|ゲーム終了"
STOPS = ("Aim the gate", "Invite allies", "Choose your encounter card")
RETRY = 0.3  # seconds: a screen ignores an Enter that comes with the question


async def start_server(port, stack, *web):
    script = Path(__file__).with_name("quick_server.py")
    process = await asyncio.create_subprocess_exec(
        sys.executable, script, *map(str, (SEED, port, *web)), stdout=asyncio.subprocess.PIPE
    )
    stack.callback(lambda: process.returncode is None and process.kill())
    printed = (await process.stdout.readuntil(b"stops the server")).decode()
    port, code = re.search(r"ssh -p (\d+) (\S+)@127.0.0.1", printed).groups()
    return process, int(port), code, re.search(r"http://\S+" if web else r"SHA256:\S+", printed)[0]


def encounter():
    return list_saves(server_folder() / "tables/1/games")[0].summary.encounter


def question(terminal):
    """Its title, in the heavy or double border of a pane that wants an answer."""
    found = re.search("[┏╔][━═] (.+?) [━═]", terminal.text)
    return found[1] if found else ""


def hand(terminal):
    pane = re.search(r"╭─ Hand.*?╰", terminal.text, re.DOTALL)
    return re.findall(r"\w+", pane[0]) if pane else None


async def play(terminals, *, done):
    """Enter, at every question."""
    pressed = dict.fromkeys(terminals, ("", 0.0))
    moved = time.monotonic()
    while not done():
        now = time.monotonic()
        for terminal, (seen, when) in pressed.items():
            changed = terminal.text != seen
            moved = now if changed else moved
            asked = question(terminal) and not re.search(OVER, terminal.text)
            if asked and (changed or now - when > RETRY):
                terminal.type(ENTER)
                when = now
            pressed[terminal] = terminal.text, when
        assert now - moved < PATIENCE, "\n".join(terminal.text for terminal in terminals)
        await asyncio.sleep(0.02)


async def reach_question(terminal, other):
    """Stops at one that is surely still open, with no Enter on its way to the server.

    The server hints only at an open question. A line of chat then goes round, after which no
    half-drawn screen is left to show one question's title over the next one's hint.
    """
    while True:
        await play([terminal, other], done=lambda: question(terminal).startswith(STOPS))
        title, mark = question(terminal), f"[b]{time.monotonic_ns() % 10**6}"
        terminal.type("h")
        await until(lambda: "Hint:" in terminal.text or question(terminal) != title)  # noqa: B023
        if question(terminal) != title:
            continue
        await terminal.press("t", "whispers")
        await terminal.press(mark + ENTER, re.escape(f"Ann: {mark}"))
        await other.sees(f"Ann(: |：){re.escape(mark)}")
        await terminal.press("t", "whispers")
        await terminal.press(ENTER, r"\? help")
        if question(terminal) == title and "Hint:" in terminal.text:
            return title, hand(terminal)


async def comes_back_to(terminal, before):
    await until(lambda: (question(terminal), hand(terminal)) == before, lambda: terminal.text)


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")
async def test_a_whole_game_with_a_drop_a_rejoin_and_a_restart(tmp_path):
    with ExitStack() as stack:

        def openssh(user):
            stack.callback((client := OpenSsh(port, tmp_path, user)).close)
            return client

        async def library(user):
            stack.callback((client := await Guest.joining(port, user, key)).close)
            return client

        key = asyncssh.generate_private_key("ssh-ed25519")
        server, port, code, fingerprint = await start_server(0, stack)

        # Ann has no key, and was not given the whole line.
        ann, bo = openssh("ann"), await library(code)
        await ann.sees("Table code or seat code:")
        await ann.press(code + ENTER, "Open a new table")
        await ann.press("Ann" + ENTER, "▸ Open a new table")
        await ann.press(ENTER, "▸ Start the game")
        seat_code = (await ann.sees(f"your seat code is ({CODE.pattern})"))[1]
        assert f"If you take a new seat, its code is {seat_code}.".encode() in ann.raw
        await ann.goes_to("Players")
        await ann.press(ENTER, "3 players")
        await ann.press(UP + UP, "▸3 players")
        await ann.press(ENTER, "▸Players +3 players")
        await ann.goes_to("Alert limit", RIGHT)
        await ann.goes_to("Variants")
        await ann.press(ENTER, r"\[ \] Four Planets")
        await ann.goes_to("Four Planets")
        await ann.press(ENTER, r"\[✓\] Four Planets")
        await ann.press("\x1b", "▸Variants")
        await ann.goes_to("Hazards", UP)
        await ann.press(LEFT, "▸Turn clock")
        await ann.goes_to("Start the game", UP)

        await bo.sees("1  Ann +2 seats open")
        await bo.press("はな" + ENTER, "▸ 1  Ann")
        await bo.press(ENTER, "Four Planets")
        await bo.press(F2, "Annの開始を待っています")
        await ann.sees("はな +Friend")
        await ann.press(ENTER, "Choose your alien")

        before = await reach_question(ann, bo)
        assert seat_code in ann.text
        ann.close()
        await bo.sees("Annの接続が切れました")
        ann = openssh(seat_code)
        await ann.sees(seat_code + " .k hides")
        await comes_back_to(ann, before)
        dropped_at = encounter()
        await play([ann, bo], done=lambda: encounter() > dropped_at)

        before = await reach_question(ann, bo)
        server.kill()
        await server.wait()
        await until(lambda: ann.process.poll() is not None)
        server, *again = await start_server(port, stack)
        assert again == [port, code, fingerprint]
        # OpenSSH would refuse a changed host key. Bo comes back by key, still in Japanese.
        ann, bo = openssh(seat_code), await library(code)
        await bo.sees("手札")
        await comes_back_to(ann, before)

        await play([ann, bo], done=lambda: all(re.search(OVER, each.text) for each in (ann, bo)))
        assert list_saves(server_folder() / "tables/1/games")[0].summary.over
        server.terminate()
        assert await server.wait() == 0
        await ann.sees("The server has stopped")
        assert (server_folder() / "faults.log").read_text() == ""
        assert not server_folder().with_name("reports").exists()
