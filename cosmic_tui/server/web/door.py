"""Serves the page, and lets a browser's WebSocket through to the admission."""

import asyncio
import ipaddress
import logging
import socket
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.http import HttpProcessingError

from cosmic_tui.catalog.errors import quoted
from cosmic_tui.catalog.refusals import worded
from cosmic_tui.server.headcount import origin_of
from cosmic_tui.server.venue import Knock, Venue
from cosmic_tui.server.web.line import Line
from cosmic_tui.server.web.page import page_files

HEADERS = {
    # xterm.js writes style sheets of its own.
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; base-uri 'none';"
        " form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
ORIGINS_REPORTED = 8

log = logging.getLogger(__name__)
# A request that is not HTTP is its sender's trouble, and what it held belongs in no log.
log.addFilter(
    lambda entry: not isinstance(entry.exc_info and entry.exc_info[1], HttpProcessingError)
)


class WebDoor(web.Server):
    """Every connection knocks, as at the SSH door, until it has been served or admitted."""

    def __init__(self, venue: Venue) -> None:
        super().__init__(self._answer, access_log=None, logger=log, auto_decompress=False)
        self.site = ""  # the origin of the invitation
        self._venue, self._files = venue, page_files()
        self._knocks: dict[web.RequestHandler, tuple[Knock, asyncio.Transport]] = {}
        self._reported: set[str] = set()

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        if peer := transport.get_extra_info("peername"):
            self._knocks[handler] = (
                Knock(self._venue, origin_of(peer[0]), transport.abort),
                transport,
            )
        else:  # It has gone already.
            transport.abort()

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        if handler in self._knocks:
            self._knocks.pop(handler)[0].end()

    async def hang_up(self) -> None:
        for _, transport in list(self._knocks.values()):
            transport.abort()
        await self.shutdown()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        knock, _ = self._knocks.get(request.protocol, (None, None))
        if not (knock and knock.has_room):
            response = web.Response(status=503, text=worded("server.busy"))
        elif request.method not in ("GET", "HEAD"):
            response = web.Response(status=405, headers={"Allow": "GET, HEAD"})
        elif request.path != "/line":
            response = self._file(request)
        elif not self._is_our_page(request):
            response = web.Response(status=403, text=worded("server.web-stranger"))
        elif (line := Line(self._venue, request, knock)).socket.can_prepare(request):
            await line.attend()
            return line.socket
        else:
            response = web.Response(status=426, headers={"Upgrade": "websocket"})
        response.headers.update(HEADERS)
        response.force_close()  # An idle connection would hold a place at the door.
        return response

    def _file(self, request: web.BaseRequest) -> web.Response:
        file = self._files.get(request.path)
        if file is None:
            return web.Response(status=404)
        if any(tag.value == file.etag for tag in request.if_none_match or ()):
            response = web.Response(status=304)
        else:
            response = web.Response(body=file.body, content_type=file.kind, charset="utf-8")
            response.enable_compression()
        response.etag = file.etag
        return response

    def _is_our_page(self, request: web.BaseRequest) -> bool:
        """Another site could point its own name at this machine, so a name must be a known one."""
        origin = request.headers.get("Origin", "").lower()
        if origin == self.site:
            return True
        if origin == f"http://{request.host.lower()}" and _names_this_machine(origin):
            return True
        if origin and origin not in self._reported and len(self._reported) < ORIGINS_REPORTED:
            self._reported.add(origin)
            log.warning(worded("server.web-origin", origin=quoted(origin)))
        return False


def _names_this_machine(origin: str) -> bool:
    try:
        name = urlsplit(origin).hostname or ""
        own = socket.gethostname().lower()
        return name in ("localhost", own, f"{own}.local") or bool(ipaddress.ip_address(name))
    except ValueError:
        return False
