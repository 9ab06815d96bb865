"""Servers on loopback, and their clients: OpenSSH, asyncssh, and callers with no terminal."""

import asyncio
import fcntl
import os
import re
import socket
import struct
import subprocess
import termios
from contextlib import asynccontextmanager, suppress

import msgspec
import pyte

import cosmic_tui.server  # noqa: F401 (quietens asyncssh's import)

# isort: split
import asyncssh

from cosmic_tui.hosting import messages as m
from cosmic_tui.hosting.limits import Limits
from cosmic_tui.hosting.public import read_public
from cosmic_tui.hosting.wire import to_server, to_visitor
from cosmic_tui.server.listener import serving
from cosmic_tui.server.venue import Hosting
from cosmic_tui.server.visitors import Pass
from cosmic_tui.table import protocol as p
from cosmic_tui.table.timing import Timing
from tests.server.recorder import reply

HERE = "127.0.0.1"
QUICK = Timing(line=0, grace=0)
PATIENCE = 90  # seconds; only a failing test waits this long
UP, DOWN, RIGHT, LEFT, ENTER, F2 = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\x1bOQ"
CODE = re.compile(r"[a-z2-9]{4}-[a-z2-9]{4}-[a-z2-9]{4}")


def running(keys=None, new_code=False, web=None, public=None, **limits):
    doors = {"web_port": web, "public": public and read_public(public)}
    return serving(Hosting(HERE, 0, keys, new_code, limits=Limits(**limits), timing=QUICK, **doors))


async def until(condition, describe=lambda: ""):
    try:
        async with asyncio.timeout(PATIENCE):
            while not (found := condition()):
                await asyncio.sleep(0.005)
    except TimeoutError:
        raise AssertionError(f"it never happened\n{describe()}") from None
    return found


class Terminal:
    """What a person would see at 80x24."""

    def __init__(self):
        self.screen = pyte.Screen(80, 24)
        self.raw = b""
        self._stream = pyte.ByteStream(self.screen)
        self._text = ""

    def feed(self, data):
        self.raw += data
        self._stream.feed(data)
        self._text = None

    @property
    def text(self):
        if self._text is None:
            rows = (self.screen.buffer[y] for y in range(24))
            self._text = "\n".join("".join(row[x].data for x in range(80)) for row in rows)
        return self._text

    async def sees(self, pattern):
        return await until(lambda: re.search(pattern, self.text), lambda: f"{pattern}\n{self.text}")

    async def press(self, keys, then):
        self.type(keys)
        return await self.sees(then)

    async def goes_to(self, label, key=DOWN):
        """Presses an arrow until the cursor is on that label."""
        while not re.search(rf"▸[^▸│\n]*{label}", self.text):
            before = self.cursor
            self.type(key)
            await until(lambda: self.cursor not in (before, None), lambda: self.text)  # noqa: B023

    @property
    def cursor(self):
        marks = [(y, row.index("▸")) for y, row in enumerate(self.text.split("\n")) if "▸" in row]
        return marks[0] if len(marks) == 1 else None


def ssh_command(port, scratch, *arguments):
    options = {
        "UserKnownHostsFile": scratch / "known_hosts",
        "GlobalKnownHostsFile": os.devnull,
        "StrictHostKeyChecking": "accept-new",
        "IdentityAgent": "none",
        "IdentityFile": "none",
        "Port": port,
    }
    return ["-F", os.devnull, *(f"-o{name}={value}" for name, value in options.items()), *arguments]


class OpenSsh(Terminal):
    """The real `ssh`, on a terminal of its own."""

    def __init__(self, port, scratch, user):
        super().__init__()
        self._master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.process = subprocess.Popen(
            ["ssh", *ssh_command(port, scratch, f"{user}@{HERE}")],
            env={"PATH": os.environ["PATH"], "TERM": "xterm-256color", "LANG": "C.UTF-8"},
            preexec_fn=lambda: os.login_tty(slave),
            close_fds=False,
        )
        os.close(slave)
        asyncio.get_running_loop().add_reader(self._master, self._read)

    def _read(self):
        with suppress(OSError):
            return self.feed(os.read(self._master, 65536))
        asyncio.get_running_loop().remove_reader(self._master)
        return None

    def type(self, keys):
        os.write(self._master, keys.encode())

    def close(self):
        if self._master is not None:
            self.process.kill()
            self.process.wait()
            asyncio.get_running_loop().remove_reader(self._master)
            os.close(self._master)
            self._master = None


def connect(port, user, key=None, **options):
    options = {"known_hosts": None, "config": None, "agent_path": None, **options}
    options.setdefault("kbdint_auth", True)
    options.setdefault("client_factory", Typist)
    return asyncssh.connect(HERE, port, username=user, client_keys=key and [key], **options)


class Typist(asyncssh.SSHClient):
    """Answers the server's prompts with these codes, and then gives up."""

    def __init__(self, *codes):
        self.codes, self.told, self._tried = list(codes), [], False

    def kbdint_auth_requested(self):
        tried, self._tried = self._tried, True
        return None if tried else ""

    def kbdint_challenge_received(self, name, instructions, lang, prompts):
        self.told.append(instructions)
        return [self.codes.pop(0)] if self.codes else None


class Guest(Terminal, asyncssh.SSHClientSession):
    @classmethod
    async def joining(cls, port, user, key=None, **session):
        connection = await connect(port, user, key)
        session = {"term_type": "xterm-256color", "term_size": (80, 24), **session}
        channel, guest = await connection.create_session(cls, encoding=None, **session)
        guest.connection, guest.channel = connection, channel
        return guest

    def data_received(self, data, datatype):
        self.feed(data)

    def type(self, keys):
        self.channel.write(keys.encode() if isinstance(keys, str) else keys)

    async def ending(self):
        """The exit status."""
        await asyncio.wait_for(self.channel.wait_closed(), PATIENCE)
        return self.channel.get_exit_status()

    def close(self):
        self.connection.abort()


class Caller:
    """Speaks to the lobby over a socket pair, as a guest's process does."""

    @classmethod
    async def arriving(cls, server, name="", **proof):
        caller = cls()
        caller.proof, caller.news = Pass(**proof), []
        caller.place = caller.frame = None
        ours, theirs = socket.socketpair()
        caller.socket, caller.wire, served = ours, await to_server(ours), await to_visitor(theirs)
        caller.served = asyncio.create_task(
            server.lobby.receive(served, caller.proof, m.Profile(name))
        )
        caller.served.add_done_callback(lambda _: served.close())
        caller.listening = asyncio.create_task(caller._listen())
        await until(lambda: caller.place)
        return caller

    async def _listen(self):
        with suppress(p.LinkClosed):
            while True:
                self.news.append(news := await self.wire.receive())
                if isinstance(news, m.Hall | m.Room | m.Seated):
                    self.place, self.frame = news, None
                elif isinstance(news, p.Frame):
                    self.frame = news
                    self.on_frame()

    def on_frame(self):
        pass

    def told(self, kind):
        return [news for news in self.news if isinstance(news, kind)]

    async def do(self, word, then):
        self.wire.send(word)
        await until(lambda: then(self.place), lambda: self.news[-3:])

    async def refused(self, word):
        """The key of the reason."""
        before = len(self.told(m.Refusal))
        self.wire.send(word)
        return (await until(lambda: self.told(m.Refusal)[before:]))[0].reason.key

    async def asked(self):
        await until(lambda: self.frame and isinstance(self.frame.prompt, p.Ask))
        return self.frame.prompt

    async def drop(self):
        self.wire.close()
        await self.served


def at(kind):
    return lambda place: isinstance(place, kind)


@asynccontextmanager
async def company(server, *names):
    """Callers in one room, the first its owner."""
    callers = [await Caller.arriving(server, name) for name in names]
    await callers[0].do(m.OpenTable(), at(m.Room))
    for caller in callers[1:]:
        await caller.do(m.Enter(callers[0].place.number), at(m.Room))
    await until(lambda: all(each.place.taken == callers[-1].place.taken for each in callers))
    try:
        yield callers
    finally:
        for caller in callers:
            await caller.drop()


async def begin(callers):
    callers[0].wire.send(m.Start())
    await until(lambda: all(caller.frame for caller in callers))


def play_on(caller):
    def answer():
        if word := reply(msgspec.to_builtins(caller.frame)):
            caller.wire.send(word)

    caller.on_frame = answer
