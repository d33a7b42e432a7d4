"""What the workshop's routes accept and send. A pack is sent as its text, never as a path."""

from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field
from typing_extensions import TypedDict

from fireteam.engine.events import Json
from fireteam.files.validation import Model
from fireteam.games import ruleset_named
from fireteam.server.messages.replies import CatalogLevel, FaultInfo
from fireteam.server.messages.requests import Name, NewGame
from fireteam.workshop.editing.drafts import Draft

MOST_GAMES = 100_000


class DraftText(Model):
    game: Name
    text: str

    def draft(self) -> Draft:
        return Draft(ruleset_named(self.game), self.text)


class NewPlaytest(NewGame, DraftText):
    """A new game whose pack is `text`. `pack` is ignored."""


class NewDraft(Model):
    game: Name
    extends: Name
    """A built-in pack."""


class CheckRequest(DraftText):
    contents: Json | None = None
    """If given, the text is first edited to hold these values."""


class PrintRequest(DraftText):
    paper: Literal["a4", "letter"] = "a4"
    map: Name | None = None


class NewPack(Model):
    text: str


class PackUpdate(NewPack):
    version: Name
    """The version of the stored pack when it was opened."""


class NewJob(DraftText):
    """`compare` plays the pack against the one that it extends."""

    kind: Literal["measure", "compare", "tune"]
    bots: tuple[Name, Name] = ("veteran", "veteran")
    games: Annotated[int, Field(ge=1, le=MOST_GAMES)] | None = None
    """By default, as many as the study's command plays."""
    check: bool = True
    """Whether to check the verdict with a stronger bot."""
    map: Name | None = None
    mission: Name | None = None
    vary: dict[str, tuple[float, float]] = Field(default_factory=dict)
    """For `tune`: each dotted key's lowest and highest value. `red:KEY` is for one side."""
    target: Annotated[float, Field(gt=0, lt=1)] = 0.5
    """For `tune`: the score wanted for the first side."""
    max_draws: Annotated[float, Field(ge=0, le=1)] | None = None
    """For `tune`: the largest share of draws."""
    min_turns: Annotated[float, Field(ge=0)] | None = None
    """For `tune`: the least that a game's mean length may be."""
    max_turns: Annotated[float, Field(ge=0)] | None = None
    """For `tune`: the most that a game's mean length may be."""


class PackSummary(TypedDict):
    id: str
    name: str
    description: str
    stored: bool


class GamePacks(TypedDict):
    id: str
    title: str
    sides: list[str]
    packs: list[PackSummary]
    schema: Json
    references: dict[str, list[str]]


class PackList(TypedDict):
    games: list[GamePacks]
    bots: list[str]
    levels: list[CatalogLevel]


class StoredPack(TypedDict):
    id: str
    version: str
    text: str


class PackText(TypedDict):
    game: str
    text: str


class BasePack(TypedDict):
    id: str
    name: str
    contents: Json


class CheckResult(TypedDict):
    """`contents` is null if the text cannot be read. `rulebook` lists the rulebook's values."""

    text: str
    contents: Json | None
    base: BasePack | None
    rulebook: list[str]
    errors: list[FaultInfo]


class PrintResult(TypedDict):
    pdf: str
    """In base64."""
    pages: int
    notes: list[str]


class ImportedMap(TypedDict):
    id: str
    table: Json
    notes: list[str]


class Score(TypedDict):
    """A share of the points, with its 95% interval."""

    label: str
    value: float
    low: float
    high: float


class JobSummary(TypedDict):
    verdict: str
    caption: str
    scores: list[Score]
    cautions: list[str]
    samples: list[str]
    """The titles of games to watch."""
    changes: dict[str, Any]
    """The values that tuning chose."""
    one_sided_edits: dict[str, Any]
    """By dotted key, what the pack needs for those of the `changes` that are for one side."""
    reports: list[str]
    """The titles of the full reports."""


class JobStatus(TypedDict):
    id: str
    status: Literal["running", "done", "cancelled", "failed"]
    played: int
    total: int
    trouble: str | None
    finding: JobSummary | None


class SampleFile(TypedDict):
    name: str
    text: str


class JobResults(NamedTuple):
    """A finished job's results, as the server keeps them."""

    finding: JobSummary
    csv: str
    pages: list[str]
    """The reports that `finding` lists."""
    samples: list[SampleFile]
