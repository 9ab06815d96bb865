"""Who gets in. One `Doorkeeper` serves each TCP connection, and opens one session at most.

asyncssh refuses by itself whatever is not allowed here: passwords, forwarding and tunnels.
"""

from __future__ import annotations

import asyncio
import logging
from pathlib import Path
from typing import TYPE_CHECKING

import asyncssh

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.input.decoding import read_text
from cosmic_tui.catalog.input.refusals import refusal
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Message, Wording, message
from cosmic_tui.server.codes import read_code, same_code
from cosmic_tui.server.headcount import Headcount, origin_of
from cosmic_tui.server.session import Session
from cosmic_tui.server.visitors import Pass

if TYPE_CHECKING:
    from cosmic_tui.server.listener import Server

Challenge = bool | tuple[str, str, str, list[tuple[str, bool]]]
# Before a login, OpenSSH shows whatever is not ASCII as octal numbers.
DOOR = Wording(Catalog(()), "en")
TURNING_AWAY_SECONDS = 5.0

log = logging.getLogger(__name__)


def read_keys(path: Path) -> asyncssh.SSHAuthorizedKeys:
    try:
        # With the line break, an empty file is refused like any other that has no key.
        return asyncssh.import_authorized_keys(read_text(path) + "\n")
    except ValueError as error:
        raise refusal("server.no-keys", file=plain(str(path))) from error


class Doorkeeper(asyncssh.SSHServer):
    def __init__(self, server: Server) -> None:
        self._server = server
        self._user: str | None = None
        self._invited = False  # by the user name
        self._counted_in: Headcount | None = None  # until its session starts
        self._session: Session | None = None
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        server, self._connection = self._server, conn
        peer = conn.get_extra_info("peername")
        if peer is None:  # It has gone already.
            conn.abort()
            return
        self._address: str = peer[0]
        self._proof = Pass(origin_of(self._address))
        server.connections.add(conn)
        if server.knocking.enter(self._proof.origin) is None:
            self._counted_in, seconds = server.knocking, server.limits.login_seconds
        elif server.turned_away.enter(self._proof.origin) is None:
            self._counted_in, seconds = server.turned_away, TURNING_AWAY_SECONDS
        else:
            conn.abort()
            return
        # The library's own limit ends with the login, and `ssh -N` would stay for ever.
        self._deadline = asyncio.get_running_loop().call_later(seconds, conn.close)

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.discard(self._connection)
        self._stop_knocking()

    def begin_auth(self, username: str) -> bool:
        """The first moment at which a client is sure to show a reason."""
        if not self._has_room:
            self._turn_away(message("server.busy"))
        return True

    def public_key_auth_supported(self) -> bool:
        return self._has_room

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """With a code any key will do: it is asked for only to know its holder next time."""
        invited = self._is_invited(username)
        if self._server.keys:
            invited = self._is_listed(self._server.keys, key)
        # A key may be offered unsigned, so every other way in forgets it again.
        self._proof.key = key.get_fingerprint() if invited else None
        return invited

    def kbdint_auth_supported(self) -> bool:
        return self._has_room and self._server.keys is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> Challenge:
        self._proof.key = None
        return self._is_invited(username) or self._ask("server.code-needed")

    def validate_kbdint_response(self, username: str, responses: list[str]) -> Challenge:  # type: ignore[override]
        self._proof.key = None
        return self._try("".join(responses)) or self._ask("server.code-wrong")

    def session_requested(self) -> Session | bool:
        if self._session:
            return False
        self._session = Session(self._server, self._connection, self._proof, self._stop_knocking)
        return self._session

    @property
    def _has_room(self) -> bool:
        return self._counted_in is self._server.knocking

    def _is_invited(self, username: str) -> bool:
        """A user name that looks like a code is a guess like any other, one for a connection."""
        if self._user is None:
            self._user = username
            self._invited = read_code(username) is not None and self._try(username)
        return self._invited and username == self._user

    def _try(self, typed: str) -> bool:
        lobby, code = self._server.lobby, read_code(typed)
        if lobby.guesses.barred(self._proof.origin):
            return False
        if code and lobby.is_seat_code(code):
            self._proof.code = code
            return True
        if code and same_code(code, self._server.code):
            return True
        lobby.guesses.miss(self._proof.origin)
        return False

    def _ask(self, why: str) -> Challenge:
        if barred := self._server.lobby.guesses.barred(self._proof.origin):
            self._turn_away(barred)
            return False
        return "", DOOR(why), "", [(DOOR("server.code-prompt"), True)]

    def _is_listed(self, path: Path, key: asyncssh.SSHKey) -> bool:
        """The file is read each time, so that an edit needs no restart."""
        try:
            return read_keys(path).validate(key, self._address, self._address) is not None
        except BadInput as error:
            log.warning(error)
            return False

    def _turn_away(self, reason: Message) -> None:
        text = DOOR.text(reason)
        self._connection.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, text)

    def _stop_knocking(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        if self._counted_in:
            self._counted_in.leave(self._proof.origin)
            self._counted_in = None
