"""Measures `cosmic serve` on loopback (Linux): `python benchmarks/hosting.py [PART ...]`.

The parts are first, keys, web, bots, crowd and churn; `--help` tells how to size them. The
server is the real one in a scratch folder, with a few lines added that report questions and
answers. Every player is an asyncssh or aiohttp client at 80x24 with a real process behind it, on
the same cores. The exit status is 1 if the web door misses its goal.
"""

import argparse
import asyncio
import os
import random
import re
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import aiohttp
import msgspec

from cosmic_tui.effects import rulebook
from cosmic_tui.hosting.messages import Plan, Profile
from cosmic_tui.preferences import SeatChoice, SetupChoice
from cosmic_tui.server.booking import Booking, Party
from cosmic_tui.server.codes import new_code
from cosmic_tui.server.store import Store, server_folder
from cosmic_tui.table.saves.format import read_save
from cosmic_tui.table.saves.shelf import new_save_path
from cosmic_tui.table.table import Table

# isort: split
import asyncssh  # after the server's package, which quietens it

SIZE = argparse.Namespace(seconds=30, joins=50, tables=8)
WEB_GOAL = 1.5  # times the key to paint over SSH
PATIENCE = 120.0
STUCK = 30.0  # seconds for which a question withstands Enter before its answer counts as lost
NO_PAINT = 2.0  # an arrow with nowhere to go paints nothing
LOBBY, BOARD, CHAT_LINE = b"Open a new table", b"Colonies", b"whispers"
LETTER = "Ж".encode()
MISSED: list[str] = []
ARROWS = (b"\x1b[C", b"\x1b[D") * 2


def reporting_server() -> None:
    from cosmic_tui import cli
    from cosmic_tui.server.visitors import TableEnd
    from cosmic_tui.table.flow import Flow
    from cosmic_tui.table.match import Match
    from cosmic_tui.table.protocol import Ask, Frame, Pick
    from cosmic_tui.table.thinking import Thinkers

    def after(kind: type, name: str, report: Any) -> None:
        method = getattr(kind, name)

        def reported(self: Any, *given: Any) -> None:
            method(self, *given)
            if line := report(self, *given):
                print(line, flush=True)

        setattr(kind, name, reported)

    def frame_sent(end: Any, frame: Any) -> str | None:
        if not (isinstance(frame, Frame) and frame.mine):
            return None
        asked = frame.prompt.decision if isinstance(frame.prompt, Ask) else None
        end.dealing = frame.talks is not None
        if asked and frame.talks and asked.seat in frame.talks.accepted:
            asked = None
        return f"frame {frame.seats[frame.mine[0]].name} {asked.id if asked else 0}"

    answer = Thinkers.answer

    async def thinking(thinkers: Thinkers, *given: Any) -> list[str]:
        print("thinks", flush=True)
        picks = await answer(thinkers, *given)
        print("thought", flush=True)
        return picks

    move, tried = Flow._move, []

    def moving(flow: Flow, *given: Any, **named: Any) -> bool:
        """A move that would show a card too soon is taken back at once, and does not count."""
        tried.clear()
        moved = move(flow, *given, **named)
        for line in tried if flow._ahead is None else ():
            print(line, flush=True)
        return moved

    Flow._move = moving  # type: ignore[method-assign, assignment]
    Thinkers.answer = thinking  # type: ignore[method-assign, assignment]
    after(TableEnd, "send", frame_sent)
    after(TableEnd, "put", lambda end, word: isinstance(word, Pick) and not end.dealing and "sent")
    after(Flow, "pick", lambda *_: "accepted")
    after(Match, "answer", lambda *_: tried.append("played"))
    sys.argv[1:] = ["serve", "--port", "0", "--web", "0"]
    cli.main()


class Player(asyncssh.SSHClientSession[bytes]):
    door = "ssh"

    def __init__(self) -> None:
        self.question = self.frames = 0
        self.connection: asyncssh.SSHClientConnection
        self._seen, self._painted = b"", asyncio.Event()

    def connection_made(self, chan: asyncssh.SSHClientChannel[bytes]) -> None:
        self.channel = chan

    def data_received(self, data: bytes, datatype: object) -> None:
        self._seen = self._seen[-100_000:] + data
        self._painted.set()

    async def type(self, keys: bytes) -> None:
        self.channel.write(keys)

    async def sees(self, words: bytes, patience: float = PATIENCE) -> None:
        async with asyncio.timeout(patience):
            while not (self._seen and words in self._seen):
                self._painted.clear()
                await self._painted.wait()

    async def press(self, key: bytes, words: bytes = b"", patience: float = PATIENCE) -> float:
        self._seen, start = b"", time.perf_counter()
        await self.type(key)
        await self.sees(words, patience)
        return time.perf_counter() - start


class Browser(Player):
    """The page's line, compressed as a browser's is. Like `ssh` here, it draws nothing."""

    door = "web"

    async def open(self, client: aiohttp.ClientSession, site: str, code: str) -> None:
        self._socket = await client.ws_connect(f"{site}/line", origin=site, compress=15)
        await self._socket.send_json({"type": "hello", "code": code, "columns": 80, "rows": 24})
        self._listening = asyncio.create_task(self._listen())

    async def type(self, keys: bytes) -> None:
        await self._socket.send_bytes(keys)

    async def _listen(self) -> None:
        async for frame in self._socket:
            if frame.type is aiohttp.WSMsgType.BINARY:
                self.data_received(frame.data, None)


class Bench:
    def __init__(
        self, process: asyncio.subprocess.Process, port: int, code: str, site: str
    ) -> None:
        self.process, self.port, self.code, self.site = process, port, code, site
        self.players: dict[str, Player] = {}
        self.counts: Counter[str] = Counter()
        self.arrows: dict[str, list[float]] = defaultdict(list)  # by door
        self.letters: dict[str, list[float]] = defaultdict(list)
        self.only_while_thinking = False

    @property
    def counts_keys(self) -> bool:
        return not self.only_while_thinking or self.counts["thinks"] > self.counts["thought"]

    async def follow(self) -> None:
        assert self.process.stdout
        async for line in self.process.stdout:
            what, *about = line.decode().split() or [""]
            self.counts[what] += 1
            if what == "frame":
                self.players[about[0]].question = int(about[1])
                self.players[about[0]].frames += 1

    async def join(self, code: str, until: bytes) -> Player:
        """A seat is named after its code."""
        player = self.players[code] = Player()
        player.connection = await asyncssh.connect(
            "127.0.0.1",
            self.port,
            username=code,
            password="",
            known_hosts=None,
            client_keys=None,
            config=None,
        )
        await player.connection.create_session(
            lambda: player, term_type="xterm-256color", term_size=(80, 24), encoding=None
        )
        await player.sees(until)
        return player

    async def browse(self, client: aiohttp.ClientSession, code: str, until: bytes) -> Player:
        player = self.players[code] = Browser()
        await player.open(client, self.site, code)
        await player.sees(until)
        return player

    async def play(self, player: Player, *, timed: bool) -> None:
        """About a key a second: arrows and Enter when asked, and otherwise a letter of chat."""
        end = time.monotonic() + SIZE.seconds
        while time.monotonic() < end:
            await asyncio.sleep(random.uniform(0.5, 1.5))
            if question := player.question:
                for arrow in ARROWS if timed else ():
                    await self._time_arrow(player, arrow)
                await self._answer(player, question)
            elif timed:
                await player.press(b"t", CHAT_LINE)
                await asyncio.sleep(random.uniform(0.5, 1.5))
                counts, took = self.counts_keys, await player.press(LETTER, LETTER)
                if counts:
                    self.letters[player.door].append(took)
                await player.press(b"\x7f", CHAT_LINE)
                await player.press(b"\r", b"help")

    async def _time_arrow(self, player: Player, arrow: bytes) -> None:
        """Only where no frame's paint could be taken for the arrow's."""
        frames = player.frames
        await asyncio.sleep(0.3)
        with suppress(TimeoutError):
            counts, took = self.counts_keys, await player.press(arrow, patience=NO_PAINT)
            if counts and player.frames == frames:
                self.arrows[player.door].append(took)

    async def _answer(self, player: Player, question: int) -> None:
        """Some questions take several presses."""
        start, frames = time.monotonic(), player.frames
        while player.question == question and player.frames == frames:
            if time.monotonic() - start > STUCK:
                self.counts["stuck"] += 1
                return
            await player.type(b"\r")
            for _ in range(100):
                await asyncio.sleep(0.02)
                if player.frames != frames:
                    break

    def children(self) -> list[int]:
        tasks = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [int(pid) for task in tasks for pid in task.read_text().split()]


def megabytes(pid: int, kind: str) -> float:
    found = re.search(rf"^{kind}: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)
    assert found
    return int(found[1]) * 1024 / 1e6


async def lay_table(number: int, players: int, bot: str | None = None) -> list[str]:
    """A game that has just begun, and its seat codes. A table of bots has one onlooker."""
    codes = [new_code() for _ in range(1 if bot else players)]
    seats = [SeatChoice(player=bot)] * players if bot else [SeatChoice(code) for code in codes]
    parties = [Party(code, None, Profile(), [] if bot else [n]) for n, code in enumerate(codes)]
    plan = Plan(SetupChoice(seats=tuple(seats)), pace="instant" if bot else "fast")
    booking, store = Booking(plan=plan, parties=parties), Store(server_folder())
    store.write(number, msgspec.json.encode(booking))
    await Table.new(rulebook(), booking.setup(), number, new_save_path(store.games(number))).close()
    store.close()
    return codes


@asynccontextmanager
async def server() -> AsyncIterator[Bench]:
    process = await asyncio.create_subprocess_exec(
        sys.executable, __file__, "--server", stdout=asyncio.subprocess.PIPE
    )
    try:
        assert process.stdout
        printed = await process.stdout.readuntil(b"stops the server")
        found = re.search(r"ssh -p (\d+) (\S+)@.*(http://[^/]+)", printed.decode(), re.S)
        assert found
        bench = Bench(process, int(found[1]), found[2], found[3])
        following = asyncio.create_task(bench.follow())
        yield bench
    finally:
        process.kill()
        await process.wait()
    await following


def say(line: str) -> None:
    print(f"{line}  [load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores]", flush=True)


def p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def spread(times: list[float]) -> str:
    if len(times) < 2:
        return f"too few to tell, n={len(times)}"
    figures = {"median": median(times), "p95": p95(times), "most": max(times)}
    told = ", ".join(f"{name} {took * 1e3:.0f} ms" for name, took in figures.items())
    return f"{told}, n={len(times)}"


async def first() -> None:
    codes = await lay_table(1, 5)
    async with server() as bench:
        for name, code, words in (("lobby", bench.code, LOBBY), ("game", codes[0], BOARD)):
            times = []
            for _ in range(10):
                start = time.perf_counter()
                player = await bench.join(code, words)
                times.append(time.perf_counter() - start)
                player.connection.abort()
                await asyncio.sleep(0.5)
            say(f"connect to the {name} on screen: {spread(times)}")


async def keys(thinking: int = 0) -> None:
    codes = await lay_table(1, 8)
    onlookers = [(await lay_table(2 + n, 8, "hard"))[0] for n in range(thinking)]
    async with server() as bench:
        players = await asyncio.gather(*(bench.join(code, BOARD) for code in codes))
        bench.only_while_thinking = bool(thinking)
        for code in onlookers:
            (await bench.join(code, BOARD)).channel.pause_reading()
        await asyncio.gather(*(bench.play(player, timed=True) for player in players))
        company = f"8 playing, {thinking} tables of hard bots"
        say(f"{company}, arrow at a question: {spread(bench.arrows['ssh'])}")
        say(f"{company}, letter of chat at any time: {spread(bench.letters['ssh'])}")
        print(f"  {bench.counts['accepted']} answers by people, {bench.counts['played']} in all")


async def web() -> None:
    """Both doors at one table, so that they bear the same load. Then the seats change doors."""
    codes = await lay_table(1, 8)
    times: dict[str, list[float]] = defaultdict(list)
    for parity in (0, 1):
        async with server() as bench, aiohttp.ClientSession() as client:
            players = await asyncio.gather(
                *(bench.join(code, BOARD) for code in codes[parity::2]),
                *(bench.browse(client, code, BOARD) for code in codes[1 - parity :: 2]),
            )
            await asyncio.gather(*(bench.play(player, timed=True) for player in players))
        for door in ("ssh", "web"):
            times[door] += bench.arrows[door] + bench.letters[door]
    for door, took in times.items():
        say(f"8 playing, 4 by each door, key to paint by {door}: {spread(took)}")
    middle, high = (measure(times["web"]) / measure(times["ssh"]) for measure in (median, p95))
    say(f"web over ssh: median {middle:.2f}, p95 {high:.2f}; the goal is {WEB_GOAL}")
    if max(middle, high) > WEB_GOAL:
        MISSED.append("web")


async def bots() -> None:
    """Only the keys that are pressed while a bot is thinking count."""
    await keys(thinking=3)


async def crowd() -> None:
    codes = [code for number in range(SIZE.tables) for code in await lay_table(number + 1, 5)]
    async with server() as bench:
        start = time.perf_counter()
        players = await asyncio.gather(*(bench.join(code, BOARD) for code in codes))
        say(f"{len(codes)} players joining at once: {time.perf_counter() - start:.0f} s")
        await asyncio.gather(*(bench.play(player, timed=False) for player in players))
        for kind in ("Pss", "Rss"):
            each = [megabytes(pid, kind) for pid in bench.children()]
            say(
                f"{kind} of {len(each)} players: median {median(each):.0f} MB,"
                f" most {max(each):.0f} MB; server {megabytes(bench.process.pid, kind):.0f} MB"
            )
        before = None
        while before != (before := bench.counts.total()):
            await asyncio.sleep(5)
    saves = server_folder().glob("tables/*/games/*.json")
    kept = sum(
        len(body.position.answers) + sum(len(chapter.answers) for chapter in chapters)
        for _, body, chapters, _ in map(read_save, saves)
    )
    counts = bench.counts
    say(
        f"{len(codes)} players at {SIZE.tables} tables: {counts['sent']} answers sent,"
        f" {counts['accepted']} accepted, {counts['stuck']} questions stuck;"
        f" {counts['played']} moves played, {kept} on disk after kill -9"
    )


async def churn() -> None:
    """By turns to the lobby and to a seat, and by turns leaving and dropping."""
    codes = await lay_table(1, 5)
    async with server() as bench:

        async def visit(number: int, seat: str) -> None:
            player = await bench.join(*((seat, BOARD) if number % 2 else (bench.code, LOBBY)))
            if number % 4 < 2:
                player.channel.write(b"\x11")
                await player.connection.wait_closed()
            player.connection.abort()

        for done in range(2, SIZE.joins + 1, 2):
            await asyncio.gather(visit(done, codes[0]), visit(done + 1, codes[1]))
            if done in (10, SIZE.joins) or done % 50 == 0:
                while bench.children():
                    await asyncio.sleep(0.1)
                pid = bench.process.pid
                held = megabytes(pid, "Rss")
                descriptors = len(list(Path(f"/proc/{pid}/fd").iterdir()))
                say(f"after {done} joins: server {held:.1f} MB, {descriptors} descriptors")


PARTS = {part.__name__: part for part in (first, keys, web, bots, crowd, churn)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--seconds", type=float, help="of play, in each part that has any")
    parser.add_argument("--joins", type=int, help="in churn")
    parser.add_argument("--tables", type=int, help="of five players, in crowd")
    parser.parse_args(namespace=SIZE)
    if unknown := set(SIZE.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    for name in SIZE.parts:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ.update(XDG_DATA_HOME=scratch, LC_ALL="C.UTF-8")
            asyncio.run(asyncio.wait_for(PARTS[name](), 300 + 2 * (SIZE.seconds + SIZE.joins)))
    return bool(MISSED)


if __name__ == "__main__":
    if sys.argv[1:] == ["--server"]:
        reporting_server()
    sys.exit(main())
