"""The SSH server. It never imports Textual: each guest's screens run in a process of their own."""

import asyncio
import errno
import os
import signal
import sys
from collections.abc import AsyncIterator, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import asyncssh
from msgspec import Struct

from cosmic_tui.catalog.errors import quoted
from cosmic_tui.catalog.input.refusals import refusal
from cosmic_tui.catalog.loading import Overlay, load
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects import rulebook
from cosmic_tui.hosting.limits import Limits
from cosmic_tui.hosting.messages import Invitation
from cosmic_tui.server.addresses import reachable_at
from cosmic_tui.server.admission import Doorkeeper, read_keys
from cosmic_tui.server.headcount import LOOPBACK, Headcount, origin_of
from cosmic_tui.server.lobby import Lobby
from cosmic_tui.server.session import Session
from cosmic_tui.server.store import Store, server_folder
from cosmic_tui.table.timing import Timing

ANY_USER = "cosmic"  # with a file of keys, the user name means nothing
SWITCH_SECONDS = 0.001  # a thinking bot's thread keeps the relay waiting this long at a time


class Hosting(Struct, frozen=True):
    host: str
    port: int
    keys: Path | None = None  # in place of the table code
    new_code: bool = False
    cards: Overlay = {}
    limits: Limits = Limits()
    timing: Timing = Timing()


class Server:
    invitation: Invitation
    port: int

    def __init__(self, hosting: Hosting, store: Store) -> None:
        self.store, self.keys = store, hosting.keys
        self.limits = limits = hosting.limits
        self.code = store.table_code(renew=hosting.new_code)
        rules = rulebook(load(hosting.cards)) if hosting.cards else rulebook()
        self.lobby = Lobby(store, rules, hosting.cards, limits, hosting.timing)
        self.knocking = Headcount(limits.knocking, limits.per_address)
        self.turned_away = Headcount(limits.turned_away, limits.turned_away)
        self.guests = Headcount(limits.connections, limits.per_address)
        self.starting = asyncio.Semaphore(limits.starting)
        self.connections: set[asyncssh.SSHServerConnection] = set()
        self.sessions: dict[asyncio.Task[None], Session] = {}

    def adopt(self, session: Session, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self.sessions[task] = session
        task.add_done_callback(self.sessions.pop)

    async def listen(self, host: str, port: int) -> asyncssh.SSHAcceptor:
        key = self._host_key()
        try:
            acceptor = await asyncssh.listen(
                host,
                port,
                server_factory=lambda: Doorkeeper(self),
                server_host_keys=[key],
                line_editor=False,
                encoding=None,
                agent_forwarding=False,
                x11_forwarding=False,
                gss_host=None,
                password_auth=False,
                host_based_auth=False,
                login_timeout=self.limits.login_seconds,
                keepalive_interval=self.limits.keepalive_seconds,
                keepalive_count_max=3,
            )
        except (OSError, UnicodeError) as error:
            number = getattr(error, "errno", None) or 0
            if number == errno.EADDRINUSE:
                raise refusal("server.port-in-use", port=port) from error
            reason = os.strerror(number) if number > 0 else plain(str(error.args[-1]))
            raise refusal(
                "server.cannot-listen", host=quoted(host), port=port, reason=reason
            ) from error
        bound, self.port = acceptor.sockets[0].getsockname()[:2]
        user = ANY_USER if self.keys else self.code
        command = f"ssh -p {self.port} {user}@{reachable_at(host, bound)}"
        self.invitation = Invitation(command, key.get_fingerprint(), origin_of(bound) == LOOPBACK)
        return acceptor

    async def close(self) -> None:
        for session in self.sessions.values():
            session.end(message("server.stopped"))
        await asyncio.gather(*self.sessions)
        for connection in list(self.connections):
            connection.abort()
        await self.lobby.close()

    def _host_key(self) -> asyncssh.SSHKey:
        written = self.store.kept(
            "host-key", lambda: asyncssh.generate_private_key("ssh-ed25519").export_private_key()
        )
        try:
            return asyncssh.import_private_key(written)
        except ValueError as error:
            raise refusal(
                "server.damaged", file=plain(str(self.store.folder / "host-key"))
            ) from error


@asynccontextmanager
async def serving(hosting: Hosting) -> AsyncIterator[Server]:
    """Raises `BadInput`."""
    if hosting.keys:
        read_keys(hosting.keys)
    async with AsyncExitStack() as stack:
        store = Store(server_folder())
        stack.callback(store.close)
        server = Server(hosting, store)
        stack.push_async_callback(server.close)
        stack.callback((await server.listen(hosting.host, hosting.port)).close)
        yield server


def take_over_process(limits: Limits) -> asyncio.Event:
    """For a process that does nothing but serve. The event is set by a signal to stop."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    # A thread for every table, so that no save waits for another table's bot.
    loop.set_default_executor(ThreadPoolExecutor(limits.tables + 4))
    sys.setswitchinterval(SWITCH_SECONDS)
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            loop.add_signal_handler(number, stop.set)
    return stop
