"""The modes that a pack can name, and the record that the rules get for each."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from fireteam.files.validation import Normalized
from fireteam.games.arena.content.options import Options
from fireteam.games.arena.rules.mode import Mode
from fireteam.games.arena.rules.modes.control_point import ControlPoint
from fireteam.games.arena.rules.modes.elimination import Elimination
from fireteam.games.arena.rules.modes.king_of_the_hill import KingOfTheHill
from fireteam.games.arena.rules.state import ArenaState

_Name = Literal["elimination", "control-point", "king-of-the-hill"]
ModeName = Annotated[_Name, Normalized, Field(json_schema_extra={"enum": list(get_args(_Name))})]


def mode_of(name: ModeName, options: Options) -> Mode[ArenaState]:
    """A mode's numbers are house rules, so that a game file or a study can change them."""
    point = options.point_opens, options.captures_to_win, options.turn_limit
    modes: dict[str, Mode[ArenaState]] = {
        "elimination": Elimination(options.quiet_turns),
        "control-point": ControlPoint(*point),
        "king-of-the-hill": KingOfTheHill(*point, options.respawn_turns),
    }
    return modes[name]
