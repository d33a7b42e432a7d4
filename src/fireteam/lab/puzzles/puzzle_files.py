"""Reading and writing files of puzzles, the shipped ones among them."""

import re
from collections.abc import Iterable
from dataclasses import asdict, replace
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from fireteam.engine import limits
from fireteam.engine.errors import BadFile, Fault, FireteamError, quoted, refuse_file, unknown
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.engine.protocols.puzzles import Proof
from fireteam.engine.ruleset import Ruleset
from fireteam.files.saving import write_whole
from fireteam.files.toml_reading import FORMAT, parse_toml, read_bytes
from fireteam.files.toml_writing import inline_lines, toml_text
from fireteam.files.validation import Id, Model, Normalized, Numeric, Prose, validate
from fireteam.games import RULESETS
from fireteam.lab.puzzles.puzzle import BEYOND_LEVELS, Puzzle

FILE_BYTES = limits.GAME_FILE_BYTES
_FRACTION = re.compile(r"([0-9]{1,400})(?:/([0-9]{1,400}))?")
_MOST_FAULTS = 20


def _chance(value: object) -> Fraction:
    parts = _FRACTION.fullmatch(str(value).replace(" ", ""))
    if parts is None or not 0 < int(parts[2] or 1) >= int(parts[1]):
        raise ValueError(
            f'should be a fraction from 0 to 1, such as "5/6", not {quoted(str(value))}'
        )
    return Fraction(int(parts[1]), int(parts[2] or 1))


class _Proof(Model):
    chance: Annotated[Any, BeforeValidator(_chance)]
    obvious: Annotated[Any, BeforeValidator(_chance)]
    positions: Annotated[int, Field(ge=0), Numeric]
    every_move: bool = True
    note: Prose = ""


class _Entry(Model):
    """A puzzle's own keys. Its others are a game file's."""

    id: Id
    game: Annotated[str, Normalized]
    goal: Annotated[Prose, Field(min_length=1)]
    grade: Annotated[int, Field(ge=1, le=BEYOND_LEVELS), Numeric] | None = None
    terms: dict[str, Any]
    answer: Annotated[list[str], Field(min_length=1)]
    proof: _Proof
    source: str = ""


class _File(Model):
    format: Literal[1] = 1
    puzzles: list[dict[str, Any]]
    packs: dict[str, dict[str, Any]] = Field(default_factory=dict)


def shipped_path(ruleset: Ruleset) -> Path:
    return ruleset.folder / "puzzles.toml"


def load_puzzles(source: str | PathLike[str] | None = None) -> list[Puzzle]:
    """The puzzles in a file; or those shipped for `"arena"`, `"strike-teams"` or, if None, both."""
    if source is None:
        return [puzzle for game in RULESETS for puzzle in load_puzzles(game)]
    if isinstance(source, str) and source in RULESETS:
        source = shipped_path(RULESETS[source])
    return parse_puzzles(read_bytes(Path(source), FILE_BYTES), str(source))


def load_puzzle(name: str, file: str | PathLike[str] | None = None) -> Puzzle:
    """The puzzle with this id, in a file or among those that are shipped."""
    name = normalized(name)
    game = next((each for each in RULESETS if name.startswith(each)), None)
    by_id = {each.id: each for each in load_puzzles(game if file is None else Path(file))}
    if name not in by_id:
        raise FireteamError(unknown("puzzle", name, by_id))
    return by_id[name]


def parse_puzzles(source: bytes | str, file: str) -> list[Puzzle]:
    """Or `BadFile`. A puzzle's position, terms and answer are checked when they are used."""
    data = parse_toml(source, file, FILE_BYTES)
    if "puzzles" not in data:
        raise refuse_file(file, "", "it has no [[puzzles]]; `fireteam puzzles find` writes them")
    if isinstance(version := data.get("format"), int) and version > FORMAT:
        raise refuse_file(file, "format", f"format {version} needs a newer Fireteam; upgrade it")
    try:
        tables = validate(_File, data)
    except BadFile as error:
        raise error.in_file(file) from None
    puzzles: dict[str, Puzzle] = {}
    faults: list[Fault] = []
    for number, table in enumerate(tables.puzzles, 1):
        try:
            puzzle = _puzzle_of(table, tables.packs)
            if puzzle.id in puzzles:
                raise refuse_file("", "id", f"{puzzle.id!r} is given twice; rename one")
            puzzles[puzzle.id] = replace(puzzle, file=file)
        except BadFile as error:
            faults += error.in_file(f"{file}: puzzle {number}").faults
        if len(faults) >= _MOST_FAULTS:
            break
    if faults:
        raise BadFile(faults)
    return list(puzzles.values())


def _puzzle_of(table: Json, packs: dict[str, Json]) -> Puzzle:
    entry = validate(_Entry, {key: table[key] for key in _Entry.model_fields if key in table})
    if entry.game not in RULESETS:
        raise refuse_file("", "game", unknown("game", entry.game, RULESETS))
    start_keys = ["pack", *RULESETS[entry.game].content.setup_keys]
    known = [*_Entry.model_fields, *start_keys]
    if strays := [key for key in table if key not in known]:
        raise BadFile(Fault(key, unknown("key", key, known)) for key in strays)
    start = {"game": entry.game, **{key: table[key] for key in table if key in start_keys}}
    if (content := packs.get(normalized(str(start.get("pack"))))) is not None:
        start |= {"pack": content.get("name", start["pack"]), "content": content}
    proof = Proof(**dict(entry.proof))
    return Puzzle(
        entry.id, entry.goal, entry.grade, start, entry.terms, entry.answer, proof, entry.source
    )


def puzzles_text(puzzles: Iterable[Puzzle]) -> str:
    """The file. A pack that is not built in is written once, however many puzzles use it."""
    pack_ids: dict[str, str] = {}
    packs: dict[str, Json] = {}
    entries = []
    for puzzle in puzzles:
        start = dict(puzzle.start)
        if (content := start.pop("content", None)) is not None:
            start["pack"] = pack_ids.setdefault(repr(content), f"own-{len(pack_ids) + 1}")
            packs[start["pack"]] = content
        entries.append(f"[[puzzles]]\n{inline_lines(_table_of(puzzle, start))}")
    head = f"format = {FORMAT}\n" + ("" if entries else "puzzles = []\n")
    return "\n".join([head, *entries, *([toml_text({"packs": packs})] if packs else [])])


def _table_of(puzzle: Puzzle, start: Json) -> Json:
    proof = asdict(puzzle.proof) | {
        "chance": str(puzzle.proof.chance),
        "obvious": str(puzzle.proof.obvious),
        "note": puzzle.proof.note or None,
    }
    return {
        "id": puzzle.id,
        "goal": puzzle.goal,
        "grade": puzzle.grade,
        "source": puzzle.source or None,
        **start,
        "terms": puzzle.terms,
        "answer": puzzle.answer,
        "proof": proof,
    }


def save_puzzles(puzzles: Iterable[Puzzle], path: str | PathLike[str]) -> None:
    """Write the file. A failed save leaves an older one whole."""
    listed = list(puzzles)
    if len({puzzle.id for puzzle in listed}) < len(listed):
        raise FireteamError("two of these puzzles have one id; give each its own")
    text = puzzles_text(listed)
    if len(text.encode()) > FILE_BYTES:
        message = f"it would be larger than the limit of {FILE_BYTES >> 20} MB; save fewer puzzles"
        raise refuse_file(str(path), "", message)
    write_whole(path, text)
