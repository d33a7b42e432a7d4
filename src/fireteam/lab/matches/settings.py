"""The keyword arguments that simulate, compare, tune and tournament share."""

from collections.abc import Callable, Sequence
from os import PathLike
from typing import Any, TypedDict

from fireteam.bots.protocol import Bot
from fireteam.bots.spec import BotSpec, bot_spec
from fireteam.bots.workers.bot_faults import STEP_SECONDS
from fireteam.bots.workers.cached_setup import CachedSetup
from fireteam.bots.workers.protocol import Progress
from fireteam.engine.errors import FireteamError, quoted, unknown
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.games import ruleset_named
from fireteam.games.start_or_load import PackSource, new_setup
from fireteam.lab.matches.conditions import ALTERNATE
from fireteam.lab.matches.match import Match

MAX_GAMES = 10_000_000

BotSource = str | BotSpec | Bot | type[Bot]
"""A bot's name, its class, or an object of which each game gets a copy."""


class RunSettings(TypedDict, total=False):
    """All optional. Only the first eight can change a result."""

    map: str | Json | None
    mission: str | None
    draw: Json | None
    """Strike Teams: a mission to draw, as in a game file."""
    teams: Json | None
    """Arena: each side's classes, in place of a draft."""
    options: Json | None
    """House rules, as in a game file."""
    first: str | None
    """The side that goes first, or `"alternate"`."""
    seed: int
    deadline: float
    """The seconds that a user's bot has for each step."""
    workers: int | None
    """How many processes play; one for each core by default."""
    cluster: str | None
    """The address of a Dask scheduler to play on instead."""
    background: bool
    """Play at low priority and never in this process, as a server should."""
    resume: str | PathLike[str] | None
    """A folder in which to keep progress, so that the same call goes on after an interruption."""
    resume_own_bots: bool
    """If false, a run with a user's bot keeps its progress there but starts from its first game."""
    progress: Progress | None
    """Called now and then with the games played and the games to play."""
    cancelled: Callable[[], bool] | None
    """Asked often; once it is true, the run raises `Cancelled`."""


def check_settings(settings: RunSettings) -> None:
    for name in settings:
        if name not in RunSettings.__annotations__:
            raise FireteamError(unknown("setting", name, RunSettings.__annotations__))
    if settings.get("workers") is not None:
        check_count("workers", settings["workers"], 1, 256)
    check_count("seed", settings.get("seed", 0), -(10**30), 10**30)
    deadline = settings.get("deadline", STEP_SECONDS)
    if not (isinstance(deadline, int | float) and 0.01 <= deadline <= 3600):
        raise FireteamError(f"the deadline is from 0.01 to 3,600 seconds, not {deadline!r}")


def check_count(name: str, count: object, least: int = 1, most: int = MAX_GAMES) -> None:
    if isinstance(count, bool) or not isinstance(count, int):
        raise FireteamError(f"{name} must be a whole number, not {quoted(str(count))}")
    if not least <= count <= most:
        raise FireteamError(f"{name} must be from {least:,} to {most:,}, not {count:,}")


def bot_specs(bots: BotSource | Sequence[BotSource]) -> list[BotSpec]:
    """From one bot, a list of them, or names with commas between."""
    if isinstance(bots, str):
        return [bot_spec(name) for name in bots.split(",")]
    return [bot_spec(bot) for bot in (bots if isinstance(bots, Sequence) else [bots])]


def pair_of(bots: BotSource | Sequence[BotSource]) -> tuple[BotSpec, BotSpec]:
    """Bots A and B. One bot plays itself."""
    specs = bot_specs(bots)
    if len(specs) not in (1, 2):
        raise FireteamError(
            f"a match takes two bots, as in veteran,rookie, not {len(specs)}; "
            "a tournament takes more"
        )
    return specs[0], specs[-1]


def match_of(
    game: str, pack: PackSource | None, bots: tuple[BotSpec, BotSpec], settings: RunSettings
) -> Match:
    """The plain match of these settings, or `FireteamError`."""
    check_settings(settings)
    names = ("map", "mission", "draw", "teams", "options")
    keys: dict[str, Any] = {name: settings.get(name) for name in names}
    first, ruleset = settings.get("first"), ruleset_named(game)
    for name in ("first", *names):
        if settings.get(name) is not None and name not in ruleset.content.setup_keys:
            raise FireteamError(f"{ruleset.title} has no choice of {name!r}; leave it out")
    alternating = isinstance(first, str) and normalized(first) == ALTERNATE
    firsts = ruleset.sides if alternating else [first]
    cached_setups = tuple(CachedSetup(new_setup(game, pack, first=side, **keys)) for side in firsts)
    seed, deadline = settings.get("seed", 0), settings.get("deadline", STEP_SECONDS)
    return Match(cached_setups, bots, seed, deadline=deadline)
