"""The address by which friends know the server: a name, an IP address or a web address."""

import ipaddress
import re
import unicodedata
from urllib.parse import urlsplit

from msgspec import Struct

LONGEST_ADDRESS = 200  # characters
USUAL_PORTS = {"http": 80, "https": 443}

_NAME = re.compile(r"[a-z0-9_][a-z0-9_.-]*")
_PATH = re.compile(r"[\w./~%-]*", re.ASCII)


class Public(Struct, frozen=True):
    host: str
    origin: str | None = None  # as a browser writes it, where a proxy or a tunnel stands in front
    path: str = "/"

    def site(self, port: int) -> str:
        """The origin of a web door that listens on this port."""
        return self.origin or _origin("http", self.host, port)


def read_public(typed: str) -> Public | None:
    text = unicodedata.normalize("NFKC", typed).strip()
    if len(text) > LONGEST_ADDRESS:
        return None
    try:
        if "://" not in text:
            return Public(_host(text.removeprefix("[").removesuffix("]")))
        url = urlsplit(text)
        host, port = _host(url.hostname or ""), url.port
    except ValueError:
        return None
    if url.scheme not in USUAL_PORTS or "@" in url.netloc or url.query or url.fragment:
        return None
    path = url.path.rstrip("/") + "/"
    return Public(host, _origin(url.scheme, host, port), path) if _PATH.fullmatch(path) else None


def _host(text: str) -> str:
    if ":" in text:
        return str(ipaddress.IPv6Address(text))
    name = text.encode("idna").decode().lower()
    if not _NAME.fullmatch(name):
        raise ValueError(text)
    return name


def _origin(scheme: str, host: str, port: int | None) -> str:
    suffix = "" if port in (None, USUAL_PORTS[scheme]) else f":{port}"
    return f"{scheme}://{f'[{host}]' if ':' in host else host}{suffix}"
