"""Types of values that both a pack's fixed missions and its tables for drawing missions use."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, StringConstraints

from fireteam.files.validation import Normalized

MOST_HEROES = 4
MOST_STAGES = 3


def _unspaced(value: object) -> object:
    return "".join(value.split()) if isinstance(value, str) else value


Row = Annotated[str, BeforeValidator(_unspaced)]
Place = Annotated[str, StringConstraints(max_length=20), BeforeValidator(_unspaced), Normalized]
ObjectiveName = Annotated[
    Literal["spawn-points", "control", "demolish", "defeat", "rescue", "steal", "escort"],
    Normalized,
]
