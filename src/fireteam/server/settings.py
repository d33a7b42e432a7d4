"""A server's settings: its data folder, its public names, its limits and its owner's bots."""

from dataclasses import asdict, dataclass, field, replace
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

from fireteam.bots.spec import BotSpec
from fireteam.engine.errors import FireteamError, quoted, unknown
from fireteam.engine.notation import whole_number


@dataclass(frozen=True)
class Limits:
    """What `--limit NAME=N` changes. Each refusal names its limit."""

    requests: int = 60
    """Requests a second from one address, in bursts of up to ten seconds' worth."""
    connections: int = 4000
    sockets: int = 100
    """WebSockets from one address."""
    open_games: int = 10_000
    """Unfinished games that were played in the last day."""
    loaded_games: int = 2000
    """Games kept in memory when nobody is at them."""
    idle_seconds: int = 300
    """How long a game stays in memory when nobody is at it."""
    bot_jobs: int = 64
    """Games whose bots are thinking. Past it, no more bots are seated."""
    bot_budget: int = 200_000
    """The largest budget that a request may give a bot."""
    bot_steps: int = 5000
    """Steps that bots may play in a game without a person's, after which it pauses."""
    abandoned_seconds: int = 600
    """How long a seat's player must go unseen before a host may hand the seat over."""
    tasks: int = 2
    """Workers that one address may occupy with users' own packs, maps and files."""
    answer_seconds: int = 10
    """For a step, a list of choices or a preview. The coach gets its own time as well."""
    loading_seconds: int = 120
    """For reading a pack or a file, and for replaying a game."""
    worker_megabytes: int = 512
    """The memory of one worker process."""
    reply_megabytes: int = 8
    """The size of an update, a list of choices or a preview."""


def parse_limits(changes: list[str], shared: bool) -> Limits:
    # On a private server everyone has the same address, the owner's own scripts included.
    limits = Limits() if shared else Limits(requests=3000, sockets=4000, bot_jobs=1000, tasks=100)
    names = [name.replace("_", "-") for name in asdict(limits)]
    for change in changes:
        name, _, written = change.partition("=")
        if name not in names:
            raise FireteamError(unknown("limit", name, names))
        if not (value := whole_number(written)):
            raise FireteamError(f"{quoted(change)} needs a whole number above 0, as in {name}=50")
        limits = replace(limits, **{name.replace("-", "_"): value})
    return limits


def default_data_folder() -> Path:
    return user_data_path("fireteam", appauthor=False)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def parse_public_url(url: str) -> str:
    """`scheme://host[:port]` as a browser would send it."""
    try:
        parts = urlsplit(url.strip().lower())
        usual_port = parts.port == {"http": 80, "https": 443}[parts.scheme]
    except (ValueError, KeyError):
        parts = None
    if parts is None or not parts.hostname or parts.path.strip("/") or "@" in parts.netloc:
        raise FireteamError(f"{quoted(url)} should be like https://games.example.org, with no path")
    return f"{parts.scheme}://{parts.netloc.rpartition(':')[0] if usual_port else parts.netloc}"


@dataclass(frozen=True)
class ServerSettings:
    data: Path
    shared: bool = False
    """Other machines are meant to reach it."""
    public_url: str | None = None
    """Where others find a shared server."""
    host_names: frozenset[str] = frozenset()
    """The names that it answers to, besides `localhost` and addresses."""
    limits: Limits = Limits()
    owners_bots: dict[str, BotSpec] = field(default_factory=dict)
    """The owner's own bots, by the names that requests may use."""
