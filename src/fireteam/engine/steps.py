"""The base of every step, and the steps that are the same in every game."""

from typing import Final


class Step:
    """One imperative in a game file. Immutable; `str(step)` is its notation.

    A step means the same in any copy of its game, and two with the same notation are equal.
    """

    def __str__(self) -> str:
        raise NotImplementedError

    @property
    def kind(self) -> str:
        """The first word of the notation, such as `move` or `attack`."""
        return str(self).partition(" ")[0]

    def arguments(self) -> tuple[object, ...]:
        """The constructor's arguments, by which steps are compared, hashed and pickled."""
        return ()

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self.arguments()

    def __repr__(self) -> str:
        return f"<{self}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Step) or type(self) is not type(other):
            return False
        return self.arguments() == other.arguments()

    def __hash__(self) -> int:
        return hash((type(self).__name__, self.arguments()))


class End(Step):
    """Finish an activation or a turn."""

    def __str__(self) -> str:
        return "end"


class Pass(Step):
    """Decline to react."""

    def __str__(self) -> str:
        return "pass"


class Roll(Step):
    """Chance's answer when dice are due."""

    def __init__(self, faces: tuple[int, ...]) -> None:
        self.faces: Final = faces

    def arguments(self) -> tuple[object, ...]:
        return (self.faces,)

    def __str__(self) -> str:
        return "roll " + " ".join([str(face) for face in self.faces])


class Resign(Step):
    """Give the other side the win. Legal for any side at any time."""

    def __init__(self, side: str) -> None:
        self.side: Final = side

    def arguments(self) -> tuple[object, ...]:
        return (self.side,)

    def __str__(self) -> str:
        return f"resign {self.side}"


END: Final = End()
PASS: Final = Pass()
