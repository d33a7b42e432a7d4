"""The socket that the server listens on, its address on the network, and trusted proxies."""

import errno
import os
import socket
from contextlib import suppress
from ipaddress import IPv4Network, ip_address

import psutil

from fireteam.engine.errors import FireteamError, quoted

DEFAULT_PORT = 8000
ALL_INTERFACES = ("0.0.0.0", "::", "")


def listen(host: str, port: int | None) -> socket.socket:
    """With no port: the default one or the first free one after it, so that links keep working."""
    if port is None:
        for free in range(DEFAULT_PORT, DEFAULT_PORT + 20):
            with suppress(OSError):
                return _bind(host, free)
    try:
        return _bind(host, port or 0)
    except (OSError, TypeError, ValueError) as error:
        in_use = getattr(error, "errno", None) == errno.EADDRINUSE
        cause = "it is in use; choose another with --port" if in_use else error
        raise FireteamError(f"Cannot listen on {quoted(host)}, port {port or 0}: {cause}") from None


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)


def trusted_proxies() -> list[str]:
    """The addresses and networks whose `X-Forwarded-For` is trusted.

    A server that listens on `::` sees an IPv4 peer as `::ffff:ADDRESS`, so each has both forms.
    """
    listed = os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1")
    trusted = [each.strip() for each in listed.split(",")]
    for each in trusted.copy():
        with suppress(ValueError):
            network = IPv4Network(each)
            trusted.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return trusted


def url_of(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def network_address() -> str:
    """This machine's likeliest address on its network. Nothing is sent to find it."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        ip_address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    usable = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    # Containers' bridges are most often in 172.16.0.0/12.
    return min(usable, key=lambda address: address.startswith("172."), default="127.0.0.1")
