"""What happened, for logs, animation and statistics. Rules write events and never read them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

Json = dict[str, Any]
Names = Mapping[str, str]
"""The display name of each side, figure, unit and card, by id."""


class Fact(NamedTuple):
    """An event's part in a balance report, in terms that hold for any game.

    | kind      | `unit`           | also                                    |
    |-----------|------------------|-----------------------------------------|
    | `dealt`   | who did damage   | `amount`, and `at` where it stood       |
    | `taken`   | who was damaged  | `amount`, and `at` where it stood       |
    | `fell`    | who was defeated | `at`                                    |
    | `stood`   | who ended a move | `at`                                    |
    | `used`    | who used it      | `name`: one of `State.abilities()`      |
    | `turn`    | the side         | its turn began                          |

    `at` is in the units of the game's `Picture`.
    """

    kind: Literal["dealt", "taken", "fell", "stood", "used", "turn"]
    unit: str = ""
    amount: int = 1
    at: tuple[float, float] | None = None
    name: str = ""


@dataclass(frozen=True)
class Event:
    """Subclasses are frozen dataclasses, named in the past tense, whose fields are JSON values."""

    kind: ClassVar[str]
    rule: ClassVar[str] = ""

    def __init_subclass__(cls) -> None:
        cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()

    def tell(self, names: Names) -> str:
        """The log's sentence, with its arithmetic."""
        raise NotImplementedError

    def facts(self) -> Iterable[Fact]:
        return ()

    def to_json(self, names: Names) -> Json:
        return {"kind": self.kind, "rule": self.rule, "text": self.tell(names), **vars(self)}


@dataclass(frozen=True)
class Resigned(Event):
    """`standing` is how the sides stood at that moment, in the game's own terms."""

    side: str
    standing: str

    def tell(self, names: Names) -> str:
        return f"{names[self.side]} resigned at {self.standing}."
