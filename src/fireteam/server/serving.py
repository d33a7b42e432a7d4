"""Starting and stopping the server."""

import logging
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import uvicorn
from filelock import FileLock, Timeout

from fireteam.engine import limits
from fireteam.engine.errors import FireteamError
from fireteam.server.addresses import trusted_proxies
from fireteam.server.api.context import Context
from fireteam.server.app import create_app
from fireteam.server.security.connection_limits import IDLE_SECONDS, LimitedHttpProtocol
from fireteam.server.security.owner import Owner
from fireteam.server.settings import ServerSettings

log = logging.getLogger("fireteam")


@contextmanager
def lock_data_folder(data: Path) -> Iterator[Owner]:
    """Keep other servers out of the data folder, and read its owner's key.

    The system frees the lock when the process ends, however it ends.
    """
    lock = FileLock(data / "server.lock", blocking=False)
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
        owner = Owner(data)
    except Timeout:
        raise FireteamError(
            f"Another Fireteam server is already using {data}."
            " Use that one, stop it, or give another folder with --data."
        ) from None
    except OSError as error:
        raise FireteamError(
            f"The data folder {data} cannot be used: {error.strerror}. Give another with --data."
        ) from None
    try:
        yield owner
    finally:
        lock.release()


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, context: Context) -> None:
        super().__init__(config)
        self._context = context

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for table in self._context.tables.loaded.values():
            table.next_command.set()  # Answer the long polls, which uvicorn would wait for.
        await super().shutdown(sockets)
        log.info("Stopped; every game is stored")


def run(
    settings: ServerSettings, owner: Owner, listener: socket.socket, ready: Callable[[], None]
) -> None:
    """Serve until interrupted. `ready` is called once the server has started."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    log.setLevel(logging.INFO)
    _raise_open_file_limit(settings.limits.connections + 200)
    context = Context(settings, owner)
    config = uvicorn.Config(
        create_app(context, ready),
        http=LimitedHttpProtocol,
        ws="websockets-sansio",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,
        lifespan="on",
        log_config=None,
        # A URL has a game's id in it, which is enough to watch that game.
        access_log=False,
        log_level="warning",
        proxy_headers=settings.shared,
        forwarded_allow_ips=trusted_proxies(),
        server_header=False,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=5,
    )
    # Having shut down, uvicorn raises the signal again; asked to stop, we should exit with 0.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        _Server(config, context).run([listener])


def _raise_open_file_limit(count: int) -> None:
    """Many systems start a process with room for only 256 or 1,024 connections."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
