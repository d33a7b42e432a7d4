"""Arena's house rules, as a pack or a game file gives them."""

from typing import Annotated

from pydantic import Field

from fireteam.files.validation import Model, Numeric

Turns = Annotated[int, Field(ge=1, le=1000), Numeric]


class Options(Model):
    """House rules."""

    chain_criticals: bool = False
    """A12: dice added by criticals can add more."""
    quiet_turns: Annotated[int, Field(ge=0, le=1000), Numeric] = 20
    """A5: this many turns in a row without damage are a draw, in elimination; 0 for never."""
    bat_replaces_shotgun: bool = False
    """A14: a turn has bat hits or an attack, whichever comes first, and not both."""
    flame_rolls_per_target: bool = False
    """A17: each target of a flame has its own roll."""
    terrain_stops_splash: bool = False
    """A16: splash spares an enemy that terrain hides from the target."""
    point_opens: Turns = 3
    """A23: the turn in which the point opens, counting both sides' turns."""
    captures_to_win: Annotated[int, Field(ge=1, le=100), Numeric] = 3
    """A24, A26: the captures that win."""
    turn_limit: Turns = 40
    """A25: a game with a point ends after this many turns, counting both sides'."""
    respawn_turns: Annotated[int, Field(ge=0, le=100), Numeric] = 2
    """A26: the turns of its side that a removed unit misses; 0 if it never returns."""
    health_pack: Annotated[int, Field(ge=1, le=200), Numeric] = 8
    """A33: the health that a health pack restores."""
    health_pack_turns: Turns = 6
    """A33: the turns until a health pack returns, counting both sides'."""

    def unused(self, mode: str, has_health_packs: bool) -> set[str]:
        """The keys that change nothing in this mode, on a map with or without health packs."""
        unused = set() if has_health_packs else {"health_pack", "health_pack_turns"}
        if mode != "king-of-the-hill":
            unused.add("respawn_turns")
        is_timed = mode != "elimination"
        return unused | (
            {"quiet_turns"} if is_timed else {"point_opens", "captures_to_win", "turn_limit"}
        )
