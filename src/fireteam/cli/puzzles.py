"""`fireteam puzzles`: playing the shipped puzzles, and finding and grading your own."""

from __future__ import annotations

import json
import shlex
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import fireteam
from fireteam.cli.lab_options import AsJson
from fireteam.cli.output_kinds import OutputKind
from fireteam.cli.outputs import USE_FORCE, Force, check_outputs, pack_files
from fireteam.cli.progress import progress_bar, resumable_work
from fireteam.cli.setup_options import MapId, MissionId, PackName, option
from fireteam.engine.errors import FireteamError, refuse_file
from fireteam.files.saving import is_stream

if TYPE_CHECKING:
    from fireteam.lab.puzzles.puzzle import Puzzle

app = typer.Typer(
    help="Play puzzles, or find your own. Start with `fireteam puzzles list`.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

PuzzleId = Annotated[str, typer.Argument(metavar="ID", help="A puzzle's id, such as arena-7.")]
From = Annotated[Path | None, option("--from", "FILE", "A file of puzzles.  [default: shipped]")]
Workers = Annotated[int | None, option("--workers", "W", "Processes.  [default: one a core]")]


@app.command("list")
def list_puzzles(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="strike-teams or arena.")
    ] = None,
    grade: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=9, help="Only this grade.")
    ] = None,
    file: From = None,
    as_json: AsJson = False,
) -> None:
    """List puzzles, each with its grade and goal."""
    from fireteam.games import ruleset_named

    if game is not None and _is_file(game):
        raise FireteamError(f"to list a file of puzzles, write --from {shlex.quote(game)}")
    wanted = None if game is None else ruleset_named(game).id
    puzzles = [
        puzzle
        for puzzle in fireteam.load_puzzles(file or wanted)
        if wanted in (None, puzzle.ruleset.id) and grade in (None, puzzle.grade)
    ]
    if as_json:
        typer.echo(json.dumps([puzzle.to_json() for puzzle in puzzles]))
        return
    width = max([len(puzzle.id) for puzzle in puzzles], default=0)
    for puzzle in puzzles:
        typer.echo(f"{puzzle.id:<{width}}  grade {puzzle.grade or '-'}  {puzzle.goal}")
    if not puzzles:
        typer.echo("No puzzle is of that game and grade.", err=True)


@app.command()
def show(name: PuzzleId, file: From = None) -> None:
    """Draw a puzzle's position, and give its goal."""
    puzzle = fireteam.load_puzzle(name, file)
    typer.echo(f"{puzzle.game()}\n\n{_heading(puzzle)}")


@app.command()
def get(
    name: PuzzleId,
    out: Annotated[
        Path | None, option("--out", "FILE", "The game file.  [default: ID.toml]")
    ] = None,
    file: From = None,
    force: Force = False,
) -> None:
    """Write a puzzle as a game file, to play in the terminal or at the table."""
    puzzle = fireteam.load_puzzle(name, file)
    game, path = puzzle.game(), out or Path(f"{puzzle.id}.toml")
    check_outputs([(path, OutputKind.GAME)], [Path(puzzle.file)], force=force)
    game.save(path)
    seats = ",".join("human" if side == game.waiting else "elite" for side in game.ruleset.sides)
    written = shlex.quote(str(path))
    source = "" if file is None else f" --from {shlex.quote(str(file))}"
    typer.echo(
        f"{_heading(puzzle)}\n\n"
        f"Wrote {path}. Open it at the table, or in the terminal, which saves as you leave:\n"
        f"  fireteam play {written} --seats {seats}\n"
        "Then have the saved game judged:\n"
        f"  fireteam puzzles check {puzzle.id} SAVED-FILE{source}",
        err=is_stream(path),
    )


@app.command()
def answer(name: PuzzleId, file: From = None) -> None:
    """Show a puzzle's answer, and why it is right."""
    puzzle = fireteam.load_puzzle(name, file)
    typer.echo(f"{_heading(puzzle)}\n\n{puzzle.explanation()}")


@app.command()
def check(
    name: PuzzleId,
    attempt: Annotated[Path, typer.Argument(metavar="ATTEMPT", help="The saved game file.")],
    file: From = None,
    as_json: AsJson = False,
) -> None:
    """Judge an attempt at a puzzle. Exits with 0 if it is solved, and with 1 if it is not."""
    judgement = fireteam.load_puzzle(name, file).judge(fireteam.load(attempt))
    typer.echo(json.dumps(judgement.to_json()) if as_json else str(judgement))
    raise typer.Exit(0 if judgement.status == "solved" else 1)


@app.command()
def find(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="GAME | FILE...",
            help="strike-teams or arena, for bots to play; or game files to look in.",
        ),
    ],
    out: Annotated[Path, option("--out", "FILE", "The file of puzzles.")] = Path("puzzles.toml"),
    count: Annotated[int | None, option("--count", "K", "Stop at this many puzzles.")] = None,
    games: Annotated[int | None, option("--games", "N", "Games to play.  [default: 100]")] = None,
    bots: Annotated[
        str | None, option("--bots", "A,B", "Built-in bots.  [default: level-4]")
    ] = None,
    pack: PackName = None,
    map_id: MapId = None,
    mission: MissionId = None,
    seed: Annotated[
        int | None, option("--seed", "S", "The same seed gives the same games.")
    ] = None,
    no_grade: Annotated[bool, typer.Option("--no-grade", help="Leave them ungraded.")] = False,
    workers: Workers = None,
    force: Force = False,
) -> None:
    """Find positions where one plan is clearly right, grade them, and write them to a file.

    If it is interrupted, it writes what it has found.
    """
    from fireteam.lab.puzzles.finding import MOST_PUZZLES, BotGames, each_found

    given = {"games": games, "bots": bots, "pack": pack, "map": map_id, "mission": mission}
    given["seed"] = seed
    for_bots: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
    searched: BotGames | list[Path]
    if len(sources) == 1 and not _is_file(sources[0]):
        searched = BotGames(sources[0], **for_bots)
        inputs = list(pack_files(pack))
    elif for_bots:
        name = next(iter(for_bots))
        raise FireteamError(f"--{name} is for games that bots play; leave it out with game files")
    else:
        searched = inputs = [Path(source) for source in sources]
    check_outputs([(out, OutputKind.PUZZLES)], inputs, force=force)
    puzzles: list[Puzzle] = []
    with _saving(puzzles, out):
        with progress_bar("games") as progress:
            limit = MOST_PUZZLES if count is None else count
            with closing(each_found(searched, limit, workers, progress)) as found:
                for puzzle in found:
                    puzzles.append(puzzle)
        if not no_grade:
            _grade_in_place(puzzles, workers)
    if not puzzles:
        typer.echo("Found no puzzle, so nothing was written. More games may have one.")


@app.command()
def grade(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file of puzzles.")],
    out: Annotated[Path | None, option("--out", "FILE", "Write here, and not over FILE.")] = None,
    missing: Annotated[bool, typer.Option("--missing", help="Only those with no grade.")] = False,
    workers: Workers = None,
    force: Force = False,
) -> None:
    """Grade a file's puzzles again, by the bots as they now are.

    If it is interrupted, it writes the grades that it has.
    """
    from fireteam.files.toml_reading import decode, read_bytes
    from fireteam.lab.puzzles.puzzle_files import FILE_BYTES, parse_puzzles, puzzles_text

    text = decode(read_bytes(file, FILE_BYTES), str(file))
    puzzles = parse_puzzles(text, str(file))
    if out is None and not force and text != puzzles_text(puzzles):
        cause = "rewriting it would lose its comments or layout"
        raise refuse_file(str(file), "", f"{cause}; with --out, {USE_FORCE}")
    check_outputs([(out or file, OutputKind.PUZZLES)], [file], force=force or out is None)
    for puzzle in puzzles:
        # A bad puzzle is refused before any long work.
        puzzle.attempt()
    with _saving(puzzles, out or file):
        _grade_in_place(puzzles, workers, missing)


def _is_file(source: str) -> bool:
    return source.lower().endswith(".toml") or Path(source).is_file()


def _heading(puzzle: Puzzle) -> str:
    return f"{puzzle.id} ({puzzle.grade_text}): {puzzle.goal}"


def _grade_in_place(puzzles: list[Puzzle], workers: int | None, only_missing: bool = False) -> None:
    from fireteam.lab.puzzles.grading import each_graded

    places = [n for n, puzzle in enumerate(puzzles) if puzzle.grade is None or not only_missing]
    with (
        progress_bar("puzzles graded") as progress,
        closing(each_graded([puzzles[n] for n in places], workers, progress)) as graded,
    ):
        for place, puzzle in zip(places, graded, strict=True):
            puzzles[place] = puzzle


@contextmanager
def _saving(puzzles: list[Puzzle], path: Path) -> Iterator[None]:
    """Write whatever the list holds when the work ends, even by an interruption or an error."""
    before = list(puzzles)
    is_complete = False
    with resumable_work(fresh=True):
        try:
            yield
            is_complete = True
        finally:
            if puzzles and (is_complete or puzzles != before):
                fireteam.save_puzzles(puzzles, path)
                typer.echo(_summary(puzzles, path))


def _summary(puzzles: list[Puzzle], path: Path) -> str:
    grades = Counter(puzzle.grade for puzzle in puzzles)
    ungraded = grades.pop(None, 0)
    lines = [f"Wrote {len(puzzles):,} puzzle{'s' if len(puzzles) > 1 else ''} to {path}."]
    if grades:
        counts = [f"{grades[grade]:,} of grade {grade}" for grade in sorted(filter(None, grades))]
        lines.append(f"There are {', '.join(counts)}.")
    if ungraded:
        command = f"fireteam puzzles grade {shlex.quote(str(path))} --missing"
        lines.append(f"To grade the {ungraded:,} that have no grade: {command}")
    return "\n".join(lines)
