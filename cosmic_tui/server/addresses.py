"""The address to put in an invitation."""

import fcntl
import ipaddress
import socket
import struct
import sys
from collections.abc import Iterator
from contextlib import suppress

GET_ADDRESS = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR


def reachable_at(host: str, bound: str) -> str:
    """Listening everywhere, it is the first address of this machine on a network."""
    if not ipaddress.ip_address(bound).is_unspecified:
        return host
    usable = (own for own in _own_addresses() if not (own.is_loopback or own.is_link_local))
    return str(next(usable, socket.gethostname()))


def _own_addresses() -> Iterator[ipaddress.IPv4Address]:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        for _, name in socket.if_nameindex():
            with suppress(OSError):  # That interface has none.
                answer = fcntl.ioctl(handle, GET_ADDRESS, struct.pack("256s", name.encode()))
                yield ipaddress.IPv4Address(answer[20:24])
