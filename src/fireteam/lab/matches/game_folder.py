"""The folder into which a simulation saves every game."""

import os
import re
import zlib
from pathlib import Path

from fireteam.engine.errors import refuse_file
from fireteam.files.saving import write_whole
from fireteam.lab.input_files import check_not_input
from fireteam.lab.matches.match import Match
from fireteam.lab.matches.tallies import Batch

_NUMBERED = re.compile(r"game-([0-9]{4,8})\.toml")


def is_game_of_run(name: str, games: int) -> bool:
    """Whether a run of that many games saves one under this file name."""
    found = _NUMBERED.fullmatch(name)
    number = int(found[1]) if found else 0
    return 0 < number <= games and name == _file_name(number, games)


def _file_name(number: int, games: int) -> str:
    return f"game-{number:0{max(4, len(str(games)))}}.toml"


class GameFolder:
    """Makes the folder for a run of `games` games, or raises `BadFile`."""

    def __init__(self, path: str | os.PathLike[str], games: int) -> None:
        try:
            Path(path).mkdir(parents=True, exist_ok=True)
        except FileExistsError:
            raise refuse_file(str(path), "", "is a file; name a folder") from None
        except OSError as error:
            cause = str(error.strerror).lower()
            raise refuse_file(str(path), "", f"cannot be made: {cause}") from None
        self.path = Path(path).resolve()
        self._games = games

    def check(self, inputs: frozenset[Path]) -> None:
        """Refuse to replace an input, or to leave an earlier run's games among this one's."""
        for path in sorted(self.path.glob("game-*.toml")):
            if is_game_of_run(path.name, self._games):
                check_not_input(path, inputs)
            elif _NUMBERED.fullmatch(path.name):
                raise refuse_file(
                    str(self.path),
                    "",
                    f"it holds {path.name}, which this run would leave among its own games; "
                    "choose another folder, move the old games, or add --force (force=True)",
                )

    def save(self, match: Match, batch: Batch, checksum: int) -> int:
        """Write the batch's games, and return the checksum with them added."""
        for index, steps in enumerate(batch.game_steps, batch.start):
            raw = match.setup(index).game_file(steps).encode()
            write_whole(self._file(index), raw)
            checksum = zlib.crc32(raw, checksum)
        return checksum

    def holds(self, games: int, checksum: int) -> bool:
        """Whether the first games' files are still those that gave this checksum."""
        found = 0
        try:
            for index in range(games):
                found = zlib.crc32(self._file(index).read_bytes(), found)
        except OSError:
            return False
        return found == checksum

    def _file(self, index: int) -> Path:
        return self.path / _file_name(index + 1, self._games)
