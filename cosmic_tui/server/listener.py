"""Opens a server's doors. It never imports Textual: each guest's screens are a process apart."""

import asyncio
import errno
import os
import signal
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

from asyncssh import SSHAcceptor
from msgspec.structs import replace

from cosmic_tui.catalog.errors import quoted
from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.hosting.limits import Limits
from cosmic_tui.hosting.messages import Invitation
from cosmic_tui.hosting.public import Public
from cosmic_tui.server.addresses import reachable_at
from cosmic_tui.server.headcount import LOOPBACK, origin_of
from cosmic_tui.server.ssh.door import SshDoor
from cosmic_tui.server.store import Store, server_folder
from cosmic_tui.server.venue import Hosting, Venue

ANY_USER = "cosmic"  # with a file of keys, the user name means nothing


class Server(Venue):
    """A venue with its doors open."""

    ssh: SshDoor
    port: int
    web_port: int | None = None
    invitation: Invitation


@asynccontextmanager
async def serving(hosting: Hosting) -> AsyncIterator[Server]:
    """Raises `BadInput`."""
    if hosting.web_port is not None and hosting.keys:
        raise refusal("server.web-with-keys")
    async with AsyncExitStack() as stack:
        store = Store(server_folder())
        stack.callback(store.close)
        server = Server(hosting, store)
        stack.push_async_callback(server.lobby.close)
        connections = await stack.enter_async_context(AsyncExitStack())
        # The doors shut first, and the guests are told why before their connections go.
        stack.push_async_callback(server.dismiss_guests)
        stack.callback((await _open_ssh(server, hosting, connections)).close)
        if hosting.web_port is not None:
            stack.callback((await _open_web(server, hosting, hosting.web_port, connections)).close)
        yield server


async def _open_ssh(server: Server, hosting: Hosting, connections: AsyncExitStack) -> SSHAcceptor:
    door = server.ssh = SshDoor(server)
    connections.callback(door.hang_up)
    with _listening_at(hosting.host, hosting.port):
        acceptor = await door.listen(hosting.host, hosting.port)
    bound, server.port = acceptor.sockets[0].getsockname()[:2]
    public = hosting.public or Public(reachable_at(hosting.host, bound))
    server.invitation = Invitation(
        f"ssh -p {server.port} {ANY_USER if hosting.keys else server.code}@{public.host}",
        door.host_key.get_fingerprint(),
        origin_of(bound) == LOOPBACK and hosting.public is None,
    )
    return acceptor


async def _open_web(
    server: Server, hosting: Hosting, port: int, connections: AsyncExitStack
) -> asyncio.Server:
    from cosmic_tui.server.web.door import WebDoor  # It needs the extra.
    from cosmic_tui.server.web.page import qr_code

    door, host = WebDoor(server), hosting.web_host or hosting.host
    connections.push_async_callback(door.hang_up)
    with _listening_at(host, port):
        acceptor = await asyncio.get_running_loop().create_server(door, host, port)
    bound, server.web_port = acceptor.sockets[0].getsockname()[:2]
    public = hosting.public or Public(reachable_at(host, bound))
    door.site = public.site(server.web_port)
    # A browser sends no fragment to any server, so the code is in no request and no log.
    link = f"{door.site}{public.path}#{server.code}"
    loopback = server.invitation.loopback and origin_of(bound) == LOOPBACK
    server.invitation = replace(server.invitation, link=link, qr=qr_code(link), loopback=loopback)
    return acceptor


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
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            loop.add_signal_handler(number, stop.set)
    return stop
