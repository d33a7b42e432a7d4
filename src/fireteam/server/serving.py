"""Starting and stopping the server."""

import gc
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
from fireteam.server.app import application
from fireteam.server.catalog import Catalog
from fireteam.server.connections import IDLE_SECONDS, BoundedHttp
from fireteam.server.context import Context
from fireteam.server.security.owner import Owner
from fireteam.server.security.rate_limit import RateLimit
from fireteam.server.settings import Settings
from fireteam.server.storage.database import Database
from fireteam.server.storage.store import Store
from fireteam.server.tables.bot_scheduler import BotScheduler
from fireteam.server.tables.lobby import Lobby
from fireteam.server.workers import Workers

log = logging.getLogger("fireteam")


@contextmanager
def claimed(data: Path) -> Iterator[Owner]:
    """Hold the data folder against other servers, and give its owner.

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
    def __init__(self, config: uvicorn.Config, lobby: Lobby, ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._lobby = lobby
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # What has been imported is never freed, and scanning it would pause every game.
        gc.freeze()
        gc.set_threshold(10_000, 10, 10)
        if self.started:
            self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for table in self._lobby.tables.values():
            table.moved.set()  # Answer those who are waiting for a move.
        await super().shutdown(sockets)
        log.info("Stopped; every game is stored")


def run(
    settings: Settings, owner: Owner, listener: socket.socket, ready: Callable[[], None]
) -> None:
    """Serve until interrupted."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    log.setLevel(logging.INFO)
    _allow_files(settings.limits.connections + 200)
    allowance = RateLimit(settings.limits)
    workers = Workers(settings.limits, allowance)
    thinking, catalog = BotScheduler(settings, workers), Catalog(settings.data, workers)
    lobby = Lobby(settings, Store(Database(settings.data)), workers, thinking)
    config = uvicorn.Config(
        application(Context(settings, owner, lobby, thinking, workers, catalog, allowance)),
        http=BoundedHttp,
        ws="websockets-sansio",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,
        lifespan="on",
        log_config=None,
        # Every address has a game's id in it, which is enough to watch that game.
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
        _Server(config, lobby, ready).run([listener])


def _allow_files(count: int) -> None:
    """Many systems start a process with room for only 256 or 1,024 connections."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
