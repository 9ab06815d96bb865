"""An `authorized_keys` file. A key with a restriction that cannot be honoured admits nobody."""

import ipaddress
import logging
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from pathlib import Path

import asyncssh

from cosmic_tui.catalog.errors import BadInput, quoted
from cosmic_tui.catalog.input.decoding import read_text
from cosmic_tui.catalog.refusals import refusal, worded
from cosmic_tui.catalog.text.plain import plain

# These grant or withhold what no guest gets anyway.
FORWARDING = ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
IDLE_FLAGS = {*FORWARDING, *(f"no-{name}" for name in FORWARDING), "no-touch-required"}
IDLE_VALUES = {"environment", "permitopen", "permitlisten", "tunnel"}
GIVES_TERMINAL = {"pty": True, "no-pty": False, "restrict": False}
EXPIRY_FORMATS = {8: "%Y%m%d", 12: "%Y%m%d%H%M", 14: "%Y%m%d%H%M%S"}

_OPTION = r'([\w-]+)(="(?:\\"|[^"])*+")?'
_LINE = re.compile(
    rf"(?:(?P<options>{_OPTION}(?:,{_OPTION})*+)\s+)??(?P<key>(?:ssh|ecdsa|sk)-\S+\s+\S+)"
)
_ADDRESS_PATTERN = re.compile(r"[0-9.*?]+|[0-9a-f*?]*:[0-9a-f:.*?]*")

log = logging.getLogger(__name__)


@dataclass
class Listed:
    key: asyncssh.SSHKey
    expiries: list[datetime] = field(default_factory=list)
    sources: list[list[str]] = field(default_factory=list)  # the patterns of each `from=`

    def admits(self, key: asyncssh.SSHKey, address: str) -> bool:
        return (
            key == self.key
            and all(datetime.now(UTC) <= expiry for expiry in self.expiries)
            and all(_is_among(address.partition("%")[0], each) for each in self.sources)
        )


class KeyFile:
    """It is read afresh for each key offered, so that an edit needs no restart."""

    def __init__(self, path: Path) -> None:
        """Raises `BadInput`."""
        self._path, self._name = path, plain(str(path))
        self._text = ""
        self._listed: list[Listed] = []
        self._read()

    def admits(self, key: asyncssh.SSHKey, address: str) -> bool:
        try:
            self._read()
        except BadInput as error:
            log.warning(error)
            return False
        return any(listed.admits(key, address) for listed in self._listed)

    def _read(self) -> None:
        text = read_text(self._path)
        if text != self._text:
            self._text, self._listed = text, []
            for number, line in enumerate(map(str.strip, text.split("\n")), 1):
                if line and not line.startswith("#"):
                    self._take(number, line)
        if not self._listed:
            raise refusal("server.no-keys", file=self._name)

    def _take(self, number: int, line: str) -> None:
        try:
            self._listed.append(_read_line(line))
        except BadInput as error:
            log.warning(worded("server.key-skipped", file=self._name, n=number, reason=str(error)))


def _read_line(line: str) -> Listed:
    parts = _LINE.match(line)
    if parts is None:
        raise refusal("server.key-unreadable")
    try:
        listed = Listed(asyncssh.import_public_key(parts["key"]))
    except ValueError as error:
        raise refusal("server.key-unreadable") from error
    terminal = True
    for written, assigned in re.findall(_OPTION, parts["options"] or ""):
        name, value = written.lower(), assigned[2:-1]
        try:
            if name == "from" and assigned:
                listed.sources.append([_source(each.strip()) for each in value.lower().split(",")])
            elif name == "expiry-time" and assigned:
                listed.expiries.append(_expiry(value))
            elif name in GIVES_TERMINAL and not assigned:
                terminal = GIVES_TERMINAL[name]
            elif name not in (IDLE_VALUES if assigned else IDLE_FLAGS):
                raise ValueError(name)
        except (ValueError, OverflowError) as error:
            raise refusal("server.key-option", option=quoted(written + assigned)) from error
    if not terminal:
        raise refusal("server.key-no-terminal")
    return listed


def _expiry(value: str) -> datetime:
    digits = value.upper().removesuffix("Z")
    if len(digits) not in EXPIRY_FORMATS:
        raise ValueError(value)
    moment = datetime.strptime(digits, EXPIRY_FORMATS[len(digits)])
    return moment.astimezone() if digits == value else moment.replace(tzinfo=UTC)


def _source(pattern: str) -> str:
    """Names are not looked up. One then admits nobody, but could not keep anybody out."""
    bare = pattern.removeprefix("!")
    if "/" in bare:
        ipaddress.ip_network(bare)
    elif not bare or (bare != pattern and not _ADDRESS_PATTERN.fullmatch(bare)):
        raise ValueError(pattern)
    return pattern


def _is_among(address: str, patterns: list[str]) -> bool:
    hits = [pattern for pattern in patterns if _matches(address, pattern.removeprefix("!"))]
    return bool(hits) and not any(pattern.startswith("!") for pattern in hits)


def _matches(address: str, pattern: str) -> bool:
    try:
        return ipaddress.ip_address(address) in ipaddress.ip_network(pattern)
    except ValueError:
        return fnmatchcase(address, pattern.replace("[", "[[]"))
