"""Opens a server's doors. It never imports Textual: each guest's screens are a process apart."""

import asyncio
import errno
import os
import signal
import sys
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

from cosmic_tui.catalog.errors import quoted
from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.hosting.limits import Limits
from cosmic_tui.hosting.messages import Invitation
from cosmic_tui.server.addresses import reachable_at
from cosmic_tui.server.headcount import LOOPBACK, origin_of
from cosmic_tui.server.ssh.door import SshDoor
from cosmic_tui.server.store import Store, server_folder
from cosmic_tui.server.venue import Hosting, Venue

ANY_USER = "cosmic"  # with a file of keys, the user name means nothing
SWITCH_SECONDS = 0.001  # a thinking bot's thread keeps the relay waiting this long at a time


class Server(Venue):
    """A venue with its doors open."""

    ssh: SshDoor
    port: int
    invitation: Invitation


@asynccontextmanager
async def serving(hosting: Hosting) -> AsyncIterator[Server]:
    """Raises `BadInput`."""
    async with AsyncExitStack() as stack:
        store = Store(server_folder())
        stack.callback(store.close)
        server = Server(hosting, store)
        stack.push_async_callback(server.lobby.close)
        server.ssh = SshDoor(server)
        stack.callback(server.ssh.hang_up)
        stack.push_async_callback(server.dismiss_guests)
        with _listening_at(hosting.host, hosting.port):
            acceptor = await server.ssh.listen(hosting.host, hosting.port)
        stack.callback(acceptor.close)
        bound, server.port = acceptor.sockets[0].getsockname()[:2]
        user = ANY_USER if hosting.keys else server.code
        server.invitation = Invitation(
            f"ssh -p {server.port} {user}@{reachable_at(hosting.host, bound)}",
            server.ssh.host_key.get_fingerprint(),
            origin_of(bound) == LOOPBACK,
        )
        yield server


@contextmanager
def _listening_at(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise refusal("server.port-in-use", port=port) from error
        reason = os.strerror(number) if number > 0 else plain(str(error.args[-1]))
        raise refusal(
            "server.cannot-listen", host=quoted(host), port=port, reason=reason
        ) from error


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
