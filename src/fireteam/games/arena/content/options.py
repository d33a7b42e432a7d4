"""Arena's house rules, as a pack or a game file gives them."""

from typing import Annotated

from pydantic import Field

from fireteam.files.validation import Model, Numeric


class Options(Model):
    """House rules."""

    chain_criticals: bool = False
    """A12: dice added by criticals can add more."""
    quiet_turns: Annotated[int, Field(ge=0, le=1000), Numeric] = 20
    """A5: this many turns in a row without damage are a draw; 0 for never."""
    bat_replaces_shotgun: bool = False
    """A14: a turn has bat hits or an attack, whichever comes first, and not both."""
    flame_rolls_per_target: bool = False
    """A17: each target of a flame has its own roll."""
    terrain_stops_splash: bool = False
    """A16: splash spares an enemy that terrain hides from the target."""
