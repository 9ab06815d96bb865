"""The address to put in an invitation."""

import ipaddress

import ifaddr


def reachable_at(host: str, bound: str) -> str:
    """Listening everywhere, it is this machine's first address of that family on a network."""
    listening = ipaddress.ip_address(bound)
    if not listening.is_unspecified:
        return host
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            own = ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if own.version == listening.version and not (own.is_loopback or own.is_link_local):
                return str(own)
    return "::1" if listening.version == 6 else "127.0.0.1"
