"""Host, on the title screen: starts a server, shows the invitation, and leads to its hall."""

import asyncio
import os
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import ClassVar, cast

import msgspec
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.widget import Widget

from cosmic_tui.catalog.schema import Text
from cosmic_tui.hosting.messages import Failure, Invitation, News, Welcome, Word
from cosmic_tui.hosting.support import (
    module_path,
    python_running,
)
from cosmic_tui.hosting.wire import Wire, to_server
from cosmic_tui.table.protocol import LinkClosed
from cosmic_tui.ui.app import CosmicApp
from cosmic_tui.ui.lobby.doors import DoorsForm, QrCode
from cosmic_tui.ui.lobby.visit import Visit, close_above
from cosmic_tui.ui.pages.fields import Action
from cosmic_tui.ui.pages.page import Page
from cosmic_tui.ui.pages.words import NOTHING, Box, Prose, as_is, words

LOCALES = {"en": "en_US.UTF-8", "ja": "ja_JP.UTF-8"}


class HostScreen(Page[None]):
    DEFAULT_CSS = """
    HostScreen {
        #sheet { width: 78; }
        &.-web #sheet { width: 100%; max-width: 100; }
        Box > Prose { padding: 0 1; }
        #command, #link { margin: 1 2; color: $primary; text-style: bold; }
        &.-web #command, &.-web #link { margin: 0; }
        #fingerprint, #reach { color: $text-muted; }
        Action { margin: 0 1; }
    }
    """
    KEYS: ClassVar[dict[str, str]] = {"enter": "choose", "down": "move", "escape": "back"}

    def __init__(self) -> None:
        super().__init__(words("front.host"))
        self._form, self._qr = DoorsForm(), QrCode()
        self._begin = _action("begin", self._start)
        self._play, self._stop = _action("play", self._enter), _action("stop", self._hang_up)
        self._command, self._fingerprint = Prose(id="command"), Prose(id="fingerprint")
        self._link, self._reach = Prose(id="link"), Prose(id="reach")
        self._or_link = Prose(words("server.invite-web"))
        self._copy_link = _action("copy-link", lambda: self._copy(self._link))
        self._idle = VerticalGroup(self._begin, self._form)
        told = (self._command, self._or_link, self._link, self._fingerprint, self._reach)
        self._running_part = HorizontalGroup(
            VerticalGroup(
                Box(words("server.invitation"), Prose(words("server.invite")), *told),
                self._play,
                _action("copy", lambda: self._copy(self._command)),
                self._copy_link,
                self._stop,
            ),
            self._qr,
        )
        self._running_part.display = False
        self._wire: Wire[Word, News] | None = None
        self._visit: Visit | None = None
        self._busy = False

    def body(self) -> ComposeResult:
        yield from (self._idle, self._running_part, self.trouble, self.about)

    def first_focus(self) -> Widget:
        return self._begin

    def action_back(self) -> None:
        """One Esc too many must not send the guests home."""
        if self._visit:
            self.set_focus(self._stop)
        else:
            super().action_back()

    async def _start(self) -> None:
        if not self._busy:
            self._busy = True
            self.complain(words("server.starting"))
            self.run_worker(self._host())

    async def _host(self) -> None:
        app = cast(CosmicApp, self.app)
        doors = msgspec.json.encode(self._form.doors).decode()
        ours, theirs = socket.socketpair()
        with theirs:
            server = await asyncio.create_subprocess_exec(
                *python_running("cosmic_tui.server.hosted", theirs.fileno(), doors),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.DEVNULL,
                stderr=asyncio.subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env={**os.environ, "PYTHONPATH": module_path(), "LC_ALL": LOCALES[app.language]},
                start_new_session=True,
            )
        wire = self._wire = await to_server(ours)
        trouble: Text | None = None
        try:
            with suppress(LinkClosed):
                trouble = await self._attend(app, wire)
        finally:
            wire.close()
            status = await server.wait()
        self._visit, self._busy = None, False
        close_above(self)
        self._show(None)
        self.complain(trouble or (words("server.ended") if status else None))

    async def _attend(self, app: CosmicApp, wire: Wire[Word, News]) -> Text | None:
        invitation = await wire.receive()
        if isinstance(invitation, Failure):
            return as_is(invitation.reason)
        welcome = await wire.receive()
        assert isinstance(invitation, Invitation) and isinstance(welcome, Welcome)
        self._visit = Visit(app, wire, welcome, lambda: None)
        self._show(invitation)
        await self._visit.follow()
        return None

    def _show(self, invitation: Invitation | None) -> None:
        self._idle.display, self._running_part.display = not invitation, bool(invitation)
        self.set_focus(self._play if invitation else self._begin)
        self.complain(None)
        if invitation is None:
            return
        link = invitation.link or ""
        self._command.show(as_is(invitation.command))
        self._link.show(as_is(link))
        self._qr.show(invitation.qr)
        self.set_class(bool(link), "-web")
        for part in (self._or_link, self._link, self._copy_link):
            part.display = bool(link)
        self._fingerprint.show(words("server.fingerprint", fingerprint=invitation.fingerprint))
        if invitation.loopback:
            self._reach.show(words("server.only-here-screen"))
        elif link.startswith("http:"):
            self._reach.show(words("server.plain-http"))
        else:
            self._reach.show(
                NOTHING if self._form.doors.public else words("server.open-to-network")
            )

    async def _enter(self) -> None:
        if self._visit:
            await self._visit.enter()

    async def _copy(self, line: Prose) -> None:
        self.app.copy_to_clipboard(line.text.en)
        self.complain(words("server.copied"))

    async def _hang_up(self) -> None:
        if self._wire:
            self._wire.close()


def _action(name: str, do: Callable[[], Awaitable[object]]) -> Action:
    return Action(words(f"server.{name}"), do, words(f"server.{name}-about"), id=name)
