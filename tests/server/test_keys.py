"""Every option of an `authorized_keys` line is honoured, or its key admits nobody."""

import re

import pytest

from cosmic_tui.server.ssh.keys import KeyFile
from tests.server.clients import asyncssh

KEY, OTHER = (asyncssh.generate_private_key("ssh-ed25519").convert_to_public() for _ in range(2))
WRITTEN, OTHER_WRITTEN = (key.export_public_key().decode().strip() for key in (KEY, OTHER))
ADDRESS = "192.0.2.7"


def key_file(tmp_path, line):
    (tmp_path / "keys").write_text(f"# friends\n{line}\n\n{OTHER_WRITTEN}\n", "utf-8")
    return KeyFile(tmp_path / "keys")


@pytest.mark.parametrize(
    ("options", "admitted"),
    [
        ("", True),
        ('expiry-time="29990101"', True),
        ('Expiry-Time="299901011230Z"', True),
        ('expiry-time="20200101"', False),
        ('EXPIRY-TIME="20200101000000Z"', False),
        ('expiry-time="29990101",expiry-time="20200101"', False),
        ('from="192.0.2.7"', True),
        ('From="192.0.2.0/24,::1"', True),
        ('from="friend.example,192.0.?.*"', True),
        ('From="198.51.100.1"', False),
        ('from="friend.example"', False),
        ('from="*,!192.0.2.0/28"', False),
        ('from="*, !192.0.2.7"', False),
        ('from="*",FROM="::1"', False),
        ('no-X11-forwarding,no-port-forwarding,environment="A=\\"b, c\\""', True),
        ("restrict,pty", True),
    ],
)
def test_a_restriction_is_honoured(tmp_path, caplog, options, admitted):
    keys = key_file(tmp_path, f"{options} {WRITTEN} はなのノート")
    assert keys.admits(KEY, ADDRESS) is admitted
    assert not caplog.messages


@pytest.mark.parametrize(
    ("line", "why"),
    [
        *(
            (f"{option} {WRITTEN}", "cannot honour")
            for option in (
                "frobnicate",
                'form="::1"',
                'command="backup"',
                "verify-required",
                "cert-authority",
                'principals="ann"',
                "from",
                'from=""',
                'from="*,!rival.example"',
                'from="*,!192.0.2.1/24"',
                'expiry-time="tomorrow"',
                'expiry-time="29991301"',
                'expiry-time="2999011"',
            )
        ),
        (f"restrict {WRITTEN}", "forbids a terminal"),
        (f"pty,No-Pty {WRITTEN}", "forbids a terminal"),
        (f'from="* {WRITTEN}', "cannot be read"),
        (f"from=::1 {WRITTEN}", "cannot be read"),
        (f'from="::1" no-pty {WRITTEN}', "cannot be read"),
        (WRITTEN[:-9], "cannot be read"),
        ("ssh-ed25519 鍵", "cannot be read"),
    ],
    ids=lambda value: re.sub(r"AAAA\S+", "KEY", value),  # the key is new in each worker
)
def test_any_other_line_is_skipped_and_logged_once(tmp_path, caplog, line, why):
    keys = key_file(tmp_path, line)
    assert not keys.admits(KEY, ADDRESS)
    assert keys.admits(OTHER, ADDRESS)
    (logged,) = caplog.messages
    assert "line 2, admits nobody" in logged
    assert why in logged
