"""Game files: a set-up and the steps played."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from fireteam.engine import limits
from fireteam.engine.errors import BadFile, Fault, IllegalStep, quoted, refuse_file, unknown
from fireteam.engine.events import Json
from fireteam.engine.game import Game
from fireteam.engine.notation import normalized
from fireteam.engine.ruleset import Ruleset
from fireteam.files.packs import Pack, load_pack, pack_from_data
from fireteam.files.setups import Setup, set_up
from fireteam.files.toml_reading import FORMAT, parse_toml
from fireteam.files.validation import Model, Normalized, validate


class _Header(Model):
    format: Literal[1] = 1
    game: Annotated[str, Normalized]
    pack: str = "standard"  # Part of the format, whichever pack new games default to.
    steps: list[str] = Field(default_factory=list)
    content: dict[str, Any] | None = None
    expect: dict[str, Any] | None = None
    dice: dict[str, Any] | None = None


@dataclass(frozen=True)
class GameFile:
    """A file that has been read but not yet replayed.

    `expect` is what `fireteam judge` should find, and `dice` says how the rolls were made.
    """

    name: str
    setup: Setup
    steps: list[str]
    expect: Json | None = None
    dice: Json | None = None

    def replay(self) -> tuple[Game, IllegalStep | None]:
        """The game up to its first illegal step, and that step's refusal."""
        game = Game(self.setup)
        try:
            for step in self.steps:
                game.play(step)
        except IllegalStep as refusal:
            return game, refusal
        return game, None

    def game(self) -> Game:
        """The game after every step, or `BadFile` naming the first illegal one."""
        game, refusal = self.replay()
        if refusal is not None:
            played = len(game.steps)
            where = f"step {played + 1} ({quoted(self.steps[played])})"
            raise refuse_file(self.name, where, str(refusal))
        return game


def parse_game_file(
    source: bytes | str, file: str, rulesets: Mapping[str, Ruleset], folder: Path | None
) -> GameFile:
    """Read a game file. Its `pack` may be a path only if `folder` is given."""
    data = parse_toml(source, file, limits.GAME_FILE_BYTES)
    if "extends" in data and "steps" not in data:
        fix = "to play with it, give its path as `pack` in a game file, or as --pack"
        raise refuse_file(file, "extends", f"this is a pack and not a game file; {fix}")
    if "campaign" in data:
        fix = "open it on the campaign page, or with `fireteam campaign`"
        raise refuse_file(file, "campaign", f"this is a campaign and not a game file; {fix}")
    header = _read_header(data, file)
    if header.game not in rulesets:
        raise refuse_file(file, "game", unknown("game", header.game, rulesets))
    ruleset = rulesets[header.game]
    known = [*_Header.model_fields, *ruleset.content.setup_keys]
    if strays := [key for key in data if key not in known]:
        raise BadFile(Fault(key, unknown("key", key, known), file) for key in strays)
    keys = {key: value for key, value in data.items() if key not in _Header.model_fields}
    is_new = header.content is None and not header.steps
    pack = read_pack(ruleset, header.pack, header.content, file, folder)
    setup = set_up(pack, keys, file, is_new)
    return GameFile(file, setup, header.steps, header.expect, header.dice)


def _read_header(data: Json, file: str) -> _Header:
    version, steps = data.get("format"), data.get("steps")
    if isinstance(version, int) and version > FORMAT:
        raise refuse_file(file, "format", f"format {version} needs a newer Fireteam; upgrade it")
    if isinstance(steps, list) and _is_too_long(steps):
        raise refuse_file(file, "steps", f"the limit is {limits.STEPS:,} steps")
    try:
        return validate(_Header, {key: data[key] for key in _Header.model_fields if key in data})
    except BadFile as error:
        raise error.in_file(file) from None


def _is_too_long(steps: list[Any]) -> bool:
    """Whether `Game.play` is sure to refuse them. Only rolls and resigning may pass the limit."""
    late = steps[limits.STEPS :]
    if len(late) > limits.LATE_ROLLS + 1:
        return True
    return not all(normalized(str(step)).startswith(("roll", "resign")) for step in late)


def read_pack(
    ruleset: Ruleset, name: str, content: Json | None, file: str, folder: Path | None
) -> Pack:
    """The pack that a file carries as its `content`, or else the one that it names."""
    try:
        if content is None:
            return load_pack(ruleset, name, folder)
        return pack_from_data(ruleset, content, name, is_new=False)
    except BadFile as error:
        if content is None:
            raise BadFile(
                replace(fault, file=f"{file}: pack {fault.file}" if fault.file else file)
                for fault in error.faults
            ) from None
        raise BadFile(
            replace(fault, file=file, key=f"content.{fault.key}") for fault in error.faults
        ) from None
