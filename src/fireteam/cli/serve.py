"""`fireteam serve`: start the table."""

import gc
import socket
import sys
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from fireteam.engine.errors import FireteamError
from fireteam.engine.notation import normalized

if TYPE_CHECKING:
    from fireteam.bots.spec import BotSpec

Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where games are kept. By default, your data folder."),
]


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 shares the table.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 8000, or the next free one.")
    ] = None,
    data: Data = None,
    browser: Annotated[bool, typer.Option(help="Open the table in a browser.")] = True,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Its address behind a reverse proxy.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE.py:CLASS", help="Offer your own bot, named after its class."),
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=N", help="Change a limit, such as requests.")
    ] = None,
) -> None:
    """Start the table, and open it in a browser."""
    gc.disable()  # Until the server has started: see `freeze_imports`.
    from fireteam.server import addresses, serving
    from fireteam.server.security.owner import OWNER_KEY_FILE
    from fireteam.server.settings import (
        ServerSettings,
        default_data_folder,
        is_loopback,
        parse_limits,
        parse_public_url,
    )

    host, folder = host.strip(" []").lower(), (data or default_data_folder()).expanduser()
    public = None if public_url is None else parse_public_url(public_url)
    shared = public is not None or not is_loopback(host)
    limits, owners_bots = parse_limits(limit or [], shared), _load_bots(bot or [])
    with serving.lock_data_folder(folder) as owner, addresses.listen(host, port) as listener:
        port, everywhere = listener.getsockname()[1], host in addresses.ALL_INTERFACES
        local = addresses.url_of("127.0.0.1" if everywhere else host, port)
        if shared and public is None:
            public = addresses.url_of(addresses.network_address() if everywhere else host, port)
        machine = socket.gethostname().lower()
        names = {host, machine, f"{machine}.local", urlsplit(public or "").hostname or host}
        host_names = frozenset(names - {""} if shared else ())

        def announce() -> None:
            typer.echo(f"Fireteam is at {local} (Ctrl-C stops it). Games are kept in {folder}.")
            if shared:
                typer.echo(f"The link to give out: {public}")
            # Output that is not a terminal may be a log, which must hold no secret.
            key = owner.key if sys.stdout.isatty() else f"KEY (it is in {folder / OWNER_KEY_FILE})"
            typer.echo(f"Your own link, as its owner: {public or local}/#owner={key}")
            if browser:
                page = f"{local}/#owner={owner.one_time_key()}"
                threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()

        settings = ServerSettings(folder, shared, public, host_names, limits, owners_bots)
        serving.run(settings, owner, listener, announce)


def _load_bots(sources: list[str]) -> dict[str, "BotSpec"]:
    from fireteam.bots.spec import LADDER, bot_named
    from fireteam.bots.workers.bot_process import check_bot
    from fireteam.server.messages.requests import HUMAN

    bots: dict[str, BotSpec] = {}
    for source in sources:
        spec = bot_named(source)
        if spec.user_code is None:
            raise FireteamError(f"{spec} is built in; --bot takes path/to/file.py:ClassName")
        name = normalized(source[source.lower().rindex(".py:") + 4 :])
        if name in (HUMAN, *LADDER, *bots):
            raise FireteamError(f"There is already a player called {name}; rename the class.")
        check_bot(spec)
        bots[name] = spec
    return bots
