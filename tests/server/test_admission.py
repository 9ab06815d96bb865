"""Who is let in, and all that is refused."""

import asyncio
import shutil

import pytest

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.hosting.limits import Limits
from cosmic_tui.server import session
from cosmic_tui.server.codes import new_code, read_code
from cosmic_tui.server.headcount import Guesses, Headcount, origin_of
from tests.server.clients import (
    HERE,
    Guest,
    OpenSsh,
    Typist,
    asyncssh,
    company,
    connect,
    running,
    ssh_command,
    until,
)

WRONG = "aaaa-aaaa-aaaa"


@pytest.fixture(autouse=True)
def no_process(monkeypatch):
    """Nothing in this file may get as far as a process."""
    started = []
    monkeypatch.setattr(session, "Process", lambda *arguments: started.append(arguments))
    yield
    assert not started


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


async def gets_in(server, user, *typed, key=None):
    try:
        async with connect(server.port, user, key, client_factory=lambda: Typist(*typed)):
            return True
    except asyncssh.PermissionDenied:
        return False


def proof_of(server):
    (connection,) = server.ssh.connections
    return connection.get_owner()._proof


async def test_only_the_code_lets_anyone_in():
    async with running() as server:
        assert await gets_in(server, server.code)
        assert await gets_in(server, server.code.upper().replace("-", ""), key=new_key())
        assert await gets_in(server, "ann", WRONG, server.code)
        assert not await gets_in(server, "ann", key=new_key())
        assert not await gets_in(server, WRONG, "")


async def test_a_seat_code_lets_its_holder_in_after_the_table_code_is_replaced():
    async with running() as server, company(server, "Ann") as (ann,):
        old, seat_code = server.code, ann.place.code
    async with running(new_code=True) as server:
        assert not await gets_in(server, old)
        assert await gets_in(server, seat_code)


async def test_after_five_wrong_codes_even_the_right_one_is_refused():
    async with running() as server:
        for _ in range(3):
            assert not await gets_in(server, new_code())
        with pytest.raises(asyncssh.PermissionDenied, match="Too many wrong codes"):
            await connect(server.port, "ann", client_factory=lambda: Typist("a", "b", server.code))
        with pytest.raises(asyncssh.PermissionDenied, match=r"Try again in \d+ seconds"):
            await connect(server.port, server.code, new_key())


def test_guesses_come_back_with_time_and_are_counted_by_address():
    now = 0.0
    guesses = Guesses(Limits(guesses=2, guess_seconds=60), lambda: now)
    guesses.miss("a")
    now = 20
    guesses.miss("a")
    assert guesses.barred("a").values == {"seconds": 40}
    assert guesses.barred("b") is None
    now = 60
    assert guesses.barred("a") is None


async def test_a_key_that_was_offered_and_not_proved_is_nobodys_identity():
    class Borrower(Typist):
        def __init__(self, pair):
            super().__init__()
            self._pairs = [pair]

        def public_key_auth_requested(self):
            return self._pairs.pop() if self._pairs else None

    (pair,) = asyncssh.load_keypairs([key := new_key()])
    async with running() as server:
        async with connect(server.port, server.code, key):
            assert proof_of(server).key == key.get_fingerprint()
        await until(lambda: not server.ssh.connections)
        pair.sign = asyncssh.load_keypairs([new_key()])[0].sign
        async with connect(server.port, server.code, client_factory=lambda: Borrower(pair)):
            assert proof_of(server).key is None


async def test_a_file_of_keys_replaces_the_code_and_is_read_afresh(tmp_path):
    listed, other, keys = new_key(), new_key(), tmp_path / "keys"
    keys.write_bytes(b'permitopen="*:*" ' + listed.export_public_key())
    async with running(keys) as server:
        assert server.code not in server.invitation.command
        assert await gets_in(server, "anyone", key=listed)
        assert not await gets_in(server, server.code, server.code, key=other)
        keys.write_bytes(other.export_public_key())
        assert await gets_in(server, "anyone", key=other)
        assert not await gets_in(server, "anyone", key=listed)
        keys.unlink()
        assert not await gets_in(server, "anyone", key=other)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_file_of_keys_may_be_saved_on_windows_and_name_addresses(tmp_path, encoding):
    anywhere, here, elsewhere = keys = [new_key() for _ in range(3)]
    options = ("", f'from="{HERE}" ', f'from="*,!{HERE}" ')
    lines = [o + key.export_public_key().decode() for o, key in zip(options, keys, strict=True)]
    (tmp_path / "keys").write_text("".join(lines), encoding, newline="\r\n")
    async with running(tmp_path / "keys") as server:
        assert await gets_in(server, "anyone", key=anywhere)
        assert await gets_in(server, "anyone", key=here)
        assert not await gets_in(server, "anyone", key=elsewhere)


@pytest.mark.parametrize("written", [None, b"", b"not a key\n", b"\xff\xfe"])
async def test_a_file_without_keys_is_refused_at_the_start(tmp_path, written):
    if written is not None:
        (tmp_path / "keys").write_bytes(written)
    with pytest.raises(BadInput, match="keys"):
        async with running(tmp_path / "keys"):
            pass


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")
async def test_openssh_gets_no_command_file_or_forwarding(tmp_path):
    reached, proof = [], tmp_path / "ran"
    bait = await asyncio.start_server(lambda *streams: reached.append(streams), HERE, 0)
    target = f"{HERE}:{bait.sockets[0].getsockname()[1]}"
    async with bait, running() as server:

        async def attempt(program, *options, command=()):
            process = await asyncio.create_subprocess_exec(
                program,
                *ssh_command(server.port, tmp_path, *options, f"{server.code}@{HERE}", *command),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
            printed, _ = await process.communicate()
            assert process.returncode != 0
            return printed.decode()

        assert "exec request failed" in await attempt("ssh", command=["touch", proof])
        assert "exec request failed" in await attempt("ssh", "-tt", command=["touch", proof])
        assert "subsystem request failed" in await attempt("sftp")
        assert "stdio forwarding failed" in await attempt("ssh", "-W", target)
        remote = ("-N", "-oExitOnForwardFailure=yes", "-R", f"{HERE}:0:{target}")
        assert "remote port forwarding failed" in await attempt("ssh", *remote)
        assert "This game needs a terminal" in await attempt("ssh", "-T")
    assert not reached
    assert not proof.exists()


async def test_no_socket_is_forwarded_either(tmp_path):
    async with running() as server, connect(server.port, server.code) as connection:
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.open_unix_connection(str(tmp_path / "socket"))
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.start_unix_server(lambda: None, str(tmp_path / "socket"))
    assert not (tmp_path / "socket").exists()


@pytest.mark.parametrize("term", ["dumb", "../../x", "xterm\x1b[2J", "x" * 99])
async def test_a_terminal_that_cannot_draw_is_told_so_in_its_language(term):
    async with running() as server:
        guest = await Guest.joining(server.port, server.code, term_type=term, env={"LANG": "ja_JP"})
        assert await guest.ending() == 1
        assert "この端末ではゲームを表示できません" in guest.raw.decode()


async def test_a_full_server_says_so():
    async with running(connections=0) as server:
        guest = await Guest.joining(server.port, server.code)
        assert await guest.ending() == 1
        assert b"The server is full" in guest.raw


async def test_connections_that_open_no_game_are_few_and_do_not_last():
    async with running(knocking=1, turned_away=0) as server:
        async with connect(server.port, server.code):
            with pytest.raises((asyncssh.ConnectionLost, ConnectionError)):
                await connect(server.port, server.code)
        await until(lambda: not server.ssh.connections)
        server.limits = Limits(login_seconds=0.05)
        silent, writer = await asyncio.open_connection(HERE, server.port)
        assert (await silent.read()).startswith(b"SSH-2.0")
        writer.close()


async def test_one_too_many_at_the_door_is_told_so_and_takes_no_place():
    async with running(knocking=1, turned_away=1) as server:
        async with connect(server.port, server.code):
            for key in (None, new_key()):
                with pytest.raises(asyncssh.PermissionDenied, match="Too many are connecting"):
                    await connect(server.port, server.code, key)
                await until(lambda: len(server.ssh.connections) == 1)
        await until(lambda: not server.ssh.connections)
        assert await gets_in(server, server.code)


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")
async def test_openssh_shows_why_it_was_turned_away(tmp_path):
    async with running(knocking=0) as server:
        guest = OpenSsh(server.port, tmp_path, server.code)
        try:
            await until(lambda: b"Too many are connecting" in guest.raw, lambda: guest.text)
        finally:
            guest.close()


def test_one_address_has_its_share_and_a_tunnel_has_all():
    count = Headcount(most=5, per_address=2)
    origins = map(origin_of, ["2001:db8::1", "2001:db8::2", "2001:db8::3"])
    assert [why and why.key for why in map(count.enter, origins)] == [
        None,
        None,
        "server.address-full",
    ]
    origins = map(origin_of, ["127.0.0.1", "::1", "::ffff:127.0.0.9", "192.0.2.1"])
    assert [why and why.key for why in map(count.enter, origins)] == [
        None,
        None,
        None,
        "server.full",
    ]
    count.leave(origin_of("2001:db8::1"))
    assert count.enter(origin_of("2001:db8::9")) is None


def test_codes_differ_and_are_read_forgivingly():
    codes = {new_code() for _ in range(500)}
    assert len(codes) == 500
    assert all(read_code(code) == code for code in codes)
    assert read_code(" ＡＢＣＤ efgh-2345") == "abcd-efgh-2345"
    assert [read_code(typed) for typed in ("", "root", "abcd-efgh-234", "abcd-efgh-234l")] == [
        None
    ] * 4
