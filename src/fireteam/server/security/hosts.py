"""Checking `Host` and `Origin`, so that another site's page cannot use this server."""

from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from fireteam.server.errors import RequestError
from fireteam.server.settings import ServerSettings, is_loopback


def check_host_and_origin(headers: dict[bytes, bytes], settings: ServerSettings) -> None:
    host = headers.get(b"host", b"").decode("latin-1").lower()
    name, is_address, is_local = _parse_host(host)
    # Any other name may be another site's, pointed at this machine by DNS rebinding.
    if not (is_local or name in settings.host_names or (settings.shared and is_address)):
        raise RequestError(400, "This server does not answer to that host name; see --public-url.")
    if b"origin" in headers:
        origin = headers[b"origin"].decode("latin-1").lower()
        if origin not in (f"http://{host}", f"https://{host}", settings.public_url):
            raise RequestError(403, "Pages from other sites may not use this server.")


@lru_cache(maxsize=16)
def _parse_host(host: str) -> tuple[str, bool, bool]:
    """The name without its port ("" if malformed), whether it is numeric, and whether loopback."""
    name = ""
    try:
        parts = urlsplit(f"//{host}")
        if parts.netloc == host and parts.username is None and parts.port != 0:
            name = parts.hostname or ""
        ip_address(name)
    except ValueError:
        return name, False, is_loopback(name)
    return name, True, is_loopback(name)
