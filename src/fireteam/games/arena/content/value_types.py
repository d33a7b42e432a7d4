"""The kinds of value in an Arena pack or position, with their limits. Lengths are inches."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Discriminator, Field, Tag

from fireteam.engine import limits
from fireteam.files.validation import Normalized, Numeric
from fireteam.games.arena.rules.geometry.plane import HIGHEST, INCH, LOWEST
from fireteam.games.arena.rules.lengths import hundredths

LONGEST_SIDE = 200


def _whole_hundredths(length: float) -> float:
    whole = hundredths(length)
    if abs(length * INCH - whole) > 1e-6:
        raise ValueError(f"should have at most two decimals; write {length:.2f}")
    return whole / INCH


def _even_hundredths(length: float) -> float:
    if hundredths(length) % 2:
        raise ValueError(f"should be a multiple of 0.02; write {length + 0.01:.2f}")
    return length


Hundredths = AfterValidator(_whole_hundredths)
Base = Annotated[float, Field(ge=0.2, le=4), Hundredths, AfterValidator(_even_hundredths), Numeric]
Length = Annotated[float, Field(ge=0, le=LONGEST_SIDE), Hundredths, Numeric]
Extent = Annotated[float, Field(ge=1, le=LONGEST_SIDE), Hundredths, Numeric]
Coordinate = Annotated[float, Field(ge=LOWEST // INCH, le=HIGHEST // INCH), Hundredths, Numeric]
Point = tuple[Coordinate, Coordinate]
Dice = Annotated[int, Field(ge=1, le=limits.DICE), Numeric]
Health = Annotated[int, Field(ge=1, le=200), Numeric]
Damage = Annotated[int, Field(ge=0, le=200), Numeric]
Side = Annotated[Literal["red", "blu"], Normalized]
Range = Annotated[
    Annotated[Length, Tag("inches")] | Annotated[Literal["any"], Normalized, Tag("word")],
    Discriminator(lambda value: "word" if isinstance(value, str) else "inches"),
]
