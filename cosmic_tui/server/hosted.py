"""The server behind the Host screen: `python -m cosmic_tui.server.hosted SOCKET DOORS`.

It is a process apart, so that the host's terminal can hold nobody up. The host is a visitor on
the inherited socket, and the server stops when that closes.
"""

import asyncio
import os
import socket
import sys

import msgspec

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.hosting.messages import Doors, Failure, Profile
from cosmic_tui.hosting.wire import to_visitor
from cosmic_tui.server.listener import serving, take_over_process
from cosmic_tui.server.venue import Hosting
from cosmic_tui.server.visitors import HOST, Pass


async def serve_for_host(end: socket.socket, hosting: Hosting) -> None:
    stop, wire = take_over_process(hosting.limits), await to_visitor(end)
    try:
        async with serving(hosting) as server:
            with server.store.fault_log() as faults:
                os.dup2(faults.fileno(), sys.stderr.fileno())
            wire.send(server.invitation)
            visit = asyncio.create_task(server.lobby.receive(wire, Pass(key=HOST), Profile()))
            visit.add_done_callback(lambda _: stop.set())
            await stop.wait()
            wire.close()
            await visit
    except BadInput as error:
        wire.send(Failure(str(error)))
        await wire.flush()


if __name__ == "__main__":
    doors = msgspec.json.decode(sys.argv[2], type=Doors)
    hosting = Hosting(doors.host, doors.port, web_port=doors.web_port, public=doors.public)
    asyncio.run(serve_for_host(socket.socket(fileno=int(sys.argv[1])), hosting))
