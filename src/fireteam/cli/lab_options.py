"""The options and the output that the commands of the lab and the coach share."""

import inspect
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import tomli
import typer

from fireteam.cli.output_kinds import OutputKind
from fireteam.cli.outputs import Force, bot_files, check_outputs, pack_files
from fireteam.cli.progress import progress_bar, resumable_work
from fireteam.cli.setup_options import (
    DrawSeed,
    Heroes,
    MapId,
    MissionId,
    Teams,
    draw_table,
    option,
    teams_table,
)
from fireteam.engine.errors import FireteamError, quoted

if TYPE_CHECKING:
    from fireteam.lab.matches.settings import RunSettings
    from fireteam.lab.reports.base_result import BaseResult

BOT_NAMES = "random, rookie, veteran, elite[:N], level-1 to level-8, mcts[:N] or FILE.py:CLASS"

GameName = Annotated[str, typer.Argument(metavar="GAME", help="strike-teams or arena.")]
Bots = Annotated[str, option("--bots", "A,B", f"Two of {BOT_NAMES}.")]
Swap = Annotated[bool, typer.Option("--swap", help="Play pairs of games with sides exchanged.")]
CheckWith = Annotated[
    str | None,
    option("--check-with", "BOT", "The bot that checks the verdict.  [default: a stronger one]"),
]
CheckGames = Annotated[
    int | None, option("--check-games", "N", "How many games that bot plays; 0 for no check.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
GameFile = Annotated[str, typer.Argument(metavar="FILE", help="A game file.")]
Budget = Annotated[
    int | None, typer.Option(metavar="NODES", min=1, help="How far to search, for each turn.")
]


@dataclass(frozen=True)
class SharedOptions:
    """Each field is an option of every command that is marked `with_shared_options`."""

    map: MapId = None
    mission: MissionId = None
    draw: DrawSeed = None
    heroes: Heroes = None
    teams: Teams = None
    rules: Annotated[list[str] | None, option("--option", "KEY=VALUE", "A house rule.")] = None
    first: Annotated[str | None, option("--first", "SIDE", "Who starts, or alternate.")] = None
    seed: Annotated[int, option("--seed", "S", "The same seed gives the same games.")] = 0
    deadline: Annotated[
        float | None, option("--deadline", "SECONDS", "For each step of your bot.  [default: 5]")
    ] = None
    workers: Annotated[
        int | None, option("--workers", "W", "Processes.  [default: one for each core]")
    ] = None
    cluster: Annotated[str | None, option("--cluster", "ADDRESS", "A Dask scheduler.")] = None
    fresh: Annotated[bool, typer.Option("--fresh", help="Do not resume or keep progress.")] = False
    resume: Annotated[
        bool,
        typer.Option("--resume", help="Resume a run with your own bot, which has not changed."),
    ] = False
    report: Annotated[Path | None, option("--report", "FILE", "Write one HTML page.")] = None
    csv: Annotated[Path | None, option("--csv", "FILE", "Write the rows as CSV.")] = None
    force: Force = False
    as_json: AsJson = False

    @contextmanager
    def settings(
        self,
        packs: Sequence[str | None],
        bots: Sequence[str | None],
        *,
        out: Path | None = None,
        games_in: tuple[Path | None, int] = (None, 0),
    ) -> Iterator["RunSettings"]:
        """The lab's settings, with a progress bar while it runs.

        First it checks that no output would replace one of the `packs` or `bots` that the run
        reads. The outputs include `out`, a pack to write, and `games_in`: a folder, and how many
        games are saved in it.
        """
        if self.fresh and self.resume:
            raise FireteamError("--fresh and --resume are opposites; drop one")
        files = list(bot_files(*bots))
        check_outputs(
            [(self.csv, OutputKind.CSV), (self.report, OutputKind.REPORT), (out, OutputKind.PACK)],
            [*pack_files(*packs), *files],
            force=self.force,
            games_in=games_in,
        )
        settings: RunSettings = {
            "map": self.map,
            "mission": self.mission,
            "draw": draw_table(self.draw, self.heroes),
            "teams": teams_table(self.teams),
            "options": dict(map(_house_rule, self.rules)) if self.rules else None,
            "first": self.first,
            "seed": self.seed,
            "workers": self.workers,
            "cluster": self.cluster,
            "resume_own_bots": self.resume,
        }
        if self.deadline is not None:
            settings["deadline"] = self.deadline
        has_own_bot = any(file.suffix.lower() == ".py" for file in files)
        how = " with --resume, and your bot unchanged," if has_own_bot else ""
        with (
            resumable_work(self.fresh, how) as settings["resume"],
            progress_bar("games") as settings["progress"],
        ):
            yield settings

    def output(self, result: "BaseResult") -> None:
        """Print first, so that a file that cannot be written does not lose the result."""
        if result.resumed:
            typer.echo(f"Resumed: {result.resumed:,} games had been played already.", err=True)
        typer.echo(json.dumps(result.to_json()) if self.as_json else str(result))
        for path, save in ((self.csv, result.save_csv), (self.report, result.save_report)):
            if path is not None:
                save(path, force=self.force)
                typer.echo(f"Wrote {path}", err=True)


def with_shared_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the fields of `SharedOptions` in place of the command's `shared` parameter."""
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "shared"]
    fields = inspect.signature(SharedOptions).parameters

    @wraps(command)
    def run(**given: Any) -> None:
        shared = SharedOptions(**{name: given.pop(name) for name in fields})
        command(**given, shared=shared)

    parameters = [*own, *fields.values()]
    vars(run)["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _house_rule(text: str) -> tuple[str, object]:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not (key and equals and value):
        raise FireteamError(f"--option {quoted(text)}: write KEY=VALUE, as in quiet_turns=10")
    try:
        return key.replace("-", "_"), tomli.loads(f"value = {value.lower()}")["value"]
    except (ValueError, RecursionError):
        return key.replace("-", "_"), value
