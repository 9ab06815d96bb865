"""Who gets in. One `Doorkeeper` serves each TCP connection, and opens one session at most.

asyncssh refuses by itself whatever is not allowed here: passwords, forwarding and tunnels.
"""

import asyncssh

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Message, Wording, message
from cosmic_tui.server.codes import read_code
from cosmic_tui.server.headcount import origin_of
from cosmic_tui.server.ssh.channel import Channel
from cosmic_tui.server.ssh.keys import KeyFile
from cosmic_tui.server.store import Store
from cosmic_tui.server.venue import Knock, Venue
from cosmic_tui.server.visitors import Pass

Challenge = bool | tuple[str, str, str, list[tuple[str, bool]]]
# Before a login, OpenSSH shows whatever is not ASCII as octal numbers.
DOOR = Wording(Catalog(()), "en")


class SshDoor:
    def __init__(self, venue: Venue) -> None:
        self.venue = venue
        self.keys = KeyFile(venue.keys) if venue.keys else None
        self.host_key = _host_key(venue.store)
        self.connections: set[asyncssh.SSHServerConnection] = set()

    async def listen(self, host: str, port: int) -> asyncssh.SSHAcceptor:
        limits = self.venue.limits
        return await asyncssh.listen(
            host,
            port,
            server_factory=lambda: Doorkeeper(self),
            server_host_keys=[self.host_key],
            line_editor=False,
            encoding=None,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            password_auth=False,
            host_based_auth=False,
            login_timeout=limits.login_seconds,
            keepalive_interval=limits.keepalive_seconds,
            keepalive_count_max=3,
        )

    def hang_up(self) -> None:
        for connection in list(self.connections):
            connection.abort()


def _host_key(store: Store) -> asyncssh.SSHKey:
    written = store.kept(
        "host-key", lambda: asyncssh.generate_private_key("ssh-ed25519").export_private_key()
    )
    try:
        return asyncssh.import_private_key(written)
    except ValueError as error:
        raise refusal("server.damaged", file=plain(str(store.folder / "host-key"))) from error


class Doorkeeper(asyncssh.SSHServer):
    def __init__(self, door: SshDoor) -> None:
        self._door, self._venue = door, door.venue
        self._user: str | None = None
        self._invited = False  # by the user name
        self._knock: Knock | None = None
        self._channel: Channel | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        peer = conn.get_extra_info("peername")
        if peer is None:  # It has gone already.
            conn.abort()
            return
        self._address: str = peer[0]
        self._proof = Pass(origin_of(self._address))
        self._door.connections.add(conn)
        # The library's own limit ends with the login, and `ssh -N` would stay for ever.
        self._knock = Knock(self._venue, self._proof.origin, conn.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.connections.discard(self._connection)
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
        keys = self._door.keys
        invited = keys.admits(key, self._address) if keys else self._is_invited(username)
        # A key may be offered unsigned, so every other way in forgets it again.
        self._proof.key = key.get_fingerprint() if invited else None
        return invited

    def kbdint_auth_supported(self) -> bool:
        return self._has_room and self._venue.keys is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> Challenge:
        self._proof.key = None
        return self._is_invited(username) or self._ask("server.code-needed")

    def validate_kbdint_response(self, username: str, responses: list[str]) -> Challenge:  # type: ignore[override]
        self._proof.key = None
        return self._try("".join(responses)) or self._ask("server.code-wrong")

    def session_requested(self) -> Channel | bool:
        if self._channel:
            return False
        self._channel = Channel(self._venue, self._connection, self._proof, self._stop_knocking)
        return self._channel

    @property
    def _has_room(self) -> bool:
        return self._knock is not None and self._knock.has_room

    def _is_invited(self, username: str) -> bool:
        """A user name that looks like a code is a guess like any other, one for a connection."""
        if self._user is None:
            self._user = username
            self._invited = read_code(username) is not None and self._try(username)
        return self._invited and username == self._user

    def _try(self, typed: str) -> bool:
        return self._venue.admits(typed, self._proof)

    def _ask(self, why: str) -> Challenge:
        if barred := self._venue.lobby.guesses.barred(self._proof.origin):
            self._turn_away(barred)
            return False
        return "", DOOR(why), "", [(DOOR("server.code-prompt"), True)]

    def _turn_away(self, reason: Message) -> None:
        text = DOOR.text(reason)
        self._connection.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, text)

    def _stop_knocking(self) -> None:
        if self._knock:
            self._knock.end()
