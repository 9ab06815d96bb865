"""An invitation names an address at which the server listens."""

import ifaddr
import pytest

from cosmic_tui.hosting.public import read_public
from cosmic_tui.server.addresses import reachable_at


def having(monkeypatch, *addresses):
    ips = [ifaddr.IP((each, 0, 0) if ":" in each else each, 0, "net") for each in addresses]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("net", "net", ips)])


@pytest.mark.parametrize(
    ("bound", "networked", "alone"),
    [("0.0.0.0", "192.0.2.7", "127.0.0.1"), ("::", "2001:db8::7", "::1")],
)
def test_it_is_of_the_family_that_is_listened_on(monkeypatch, bound, networked, alone):
    local = ("127.0.0.1", "::1", "fe80::1", "169.254.3.4")
    both = ("192.0.2.7", "2001:db8::7")
    having(monkeypatch, *local, *both)
    assert reachable_at(bound, bound) == networked
    having(monkeypatch, *local, *(each for each in both if each != networked))
    assert reachable_at(bound, bound) == alone


def test_one_address_or_name_is_given_as_it_was_typed():
    assert reachable_at("localhost", "127.0.0.1") == "localhost"


@pytest.mark.parametrize(
    ("typed", "host", "site"),
    [
        (" Games.Example ", "games.example", "http://games.example:81/"),
        ("ｇａｍｅｓ．ｅｘａｍｐｌｅ", "games.example", "http://games.example:81/"),
        ("宇宙.example", "xn--29sob.example", "http://xn--29sob.example:81/"),
        ("[2001:DB8::7]", "2001:db8::7", "http://[2001:db8::7]:81/"),
        ("HTTPS://games.example:443", "games.example", "https://games.example/"),
        ("http://192.0.2.7:8000/a/b", "192.0.2.7", "http://192.0.2.7:8000/a/b/"),
    ],
)
def test_a_public_address_is_written_as_a_browser_would(typed, host, site):
    public = read_public(typed)
    assert (public.host, public.site(81) + public.path) == (host, site)


@pytest.mark.parametrize(
    "typed",
    [
        *("", "a b", "-oProxyCommand=x", "a;b", "a\x1b[2J", "a..b", "games.example:80", "a" * 300),
        *("ftp://a", "https://", "https://u@a", "https://a:x", "https://a/?q", "https://a/#c"),
    ],
)
def test_anything_else_is_no_public_address(typed):
    assert read_public(typed) is None
