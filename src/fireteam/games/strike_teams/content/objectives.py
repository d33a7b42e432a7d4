"""Each kind of objective: its rule, its wording, and what a pack must give it (S34, S41)."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from fireteam.engine.errors import unknown
from fireteam.games.strike_teams.content.models import (
    CharacterCard,
    Mission,
    ObjectiveEntry,
    StrikePack,
)
from fireteam.games.strike_teams.rules import marker_objectives, objectives
from fireteam.games.strike_teams.rules.config import ObjectiveTiming
from fireteam.games.strike_teams.rules.squares import square_named


@dataclass(frozen=True)
class ObjectiveKind:
    """`for_heroes` and `for_mastermind` each finish the words "score 1 for each one".

    `wording` is for the table: the goal, and what counts for the Heroes and for the Mastermind.
    In it, `{name}`, `{one}` and `{many}` stand for the target.
    """

    rule: type[objectives.ObjectiveRule]
    title: str
    for_heroes: str
    for_mastermind: str
    target: tuple[str, Callable[[StrikePack, Mission], list[str]]] | None = None
    """If it takes one: what its target is called, and the ids that it may be."""
    needs: str = ""
    """For a warning: what a map with none of its squares lacks, and the fix."""
    wording: tuple[str, str, str] | None = None
    mastermind_goal: str = ""
    """Her goal, worded likewise, if it is not the same as the Heroes'."""
    fewest_squares: int | None = 0
    """How many `squares` it needs, or None if it takes none."""
    has_exit: bool = False


def _objects(pack: StrikePack, mission: Mission) -> list[str]:
    return list(pack.objects)


def _characters(pack: StrikePack, mission: Mission) -> list[str]:
    return list(pack.characters_in(mission))


OBJECTIVE_KINDS = {
    "spawn-points": ObjectiveKind(
        objectives.SpawnPointsObjective,
        "White points",
        "destroyed",
        "standing",
        wording=(
            "Destroy the white points",
            "each white point destroyed",
            "each white point that stands",
        ),
        mastermind_goal="Guard white points",
    ),
    "control": ObjectiveKind(
        objectives.ControlObjective,
        "Flags",
        "they hold",
        "she holds",
        needs="control square; add an X",
        wording=(
            "Hold the flags",
            "each flag with a hero on it",
            "each flag with a henchman or villain on it",
        ),
    ),
    "demolish": ObjectiveKind(
        objectives.DemolishObjective,
        "Demolish",
        "destroyed",
        "standing",
        target=("object", _objects),
        needs="{target} to demolish; add one",
        wording=("Destroy the {many}", "each of the {many} destroyed", "each of the {many} left"),
        mastermind_goal="Guard the {many}",
    ),
    "defeat": ObjectiveKind(
        objectives.DefeatObjective,
        "Defeat",
        "defeated",
        "not defeated",
        target=("character", _characters),
        wording=(
            "Defeat {name}",
            "{one} defeated in this stage",
            "{one} not defeated in this stage",
        ),
        mastermind_goal="Protect {name}",
        fewest_squares=None,
    ),
    "rescue": ObjectiveKind(
        marker_objectives.RescueObjective,
        "Captives",
        "freed",
        "still held",
        wording=("Free the captives", "each captive freed", "each captive still held"),
        mastermind_goal="Guard the captives",
        fewest_squares=1,
    ),
    "steal": ObjectiveKind(
        marker_objectives.StealObjective,
        "Cases",
        "carried, and twice that if delivered",
        "on the floor",
        wording=(
            "Steal the cases",
            "each case carried, and twice that for each delivered",
            "each case on the floor",
        ),
        mastermind_goal="Guard the cases",
        fewest_squares=1,
        has_exit=True,
    ),
    "escort": ObjectiveKind(
        marker_objectives.EscortObjective,
        "Checkpoints",
        "reached",
        "not reached",
        wording=("Lead the escort", "each checkpoint reached", "each checkpoint not reached"),
        mastermind_goal="Stop the escort",
        fewest_squares=2,
    ),
}
HUNTED_HERO = replace(
    OBJECTIVE_KINDS["defeat"],
    title="Protect",
    for_heroes="not defeated",
    for_mastermind="defeated",
    wording=("Protect {name}", "{one} not defeated in this stage", "{one} defeated in this stage"),
    mastermind_goal="Defeat {name}",
)


def objective_kind(pack: StrikePack, objective: ObjectiveEntry) -> ObjectiveKind:
    """S41: the sides change places when it is a hero who is to be defeated."""
    target = pack.characters.get(objective.target or "")
    is_hunted_hero = objective.kind == "defeat" and target is not None and target.role == "hero"
    return HUNTED_HERO if is_hunted_hero else OBJECTIVE_KINDS[objective.kind]


def objective_title(pack: StrikePack, objective: ObjectiveEntry) -> str:
    title = objective_kind(pack, objective).title
    if objective.target is None:
        return title
    return f"{title} {(pack.objects | pack.characters)[objective.target].name}"


def _plural(name: str) -> str:
    if name.endswith("s") or not name[-1].isascii() or not name[-1].isalpha():
        return name
    return f"{name}es" if name.endswith(("x", "ch", "sh")) else f"{name}s"


def objective_wording(pack: StrikePack, objective: ObjectiveEntry) -> tuple[str, str, str]:
    """The goal in a few words, and what follows "score 1 for" for each side."""
    kind = objective_kind(pack, objective)
    if kind.wording is None:
        title = objective_title(pack, objective)
        return title, f"each one {kind.for_heroes}", f"each one {kind.for_mastermind}"
    goal, heroes, mastermind = (_filled(each, pack, objective) for each in kind.wording)
    return goal, heroes, mastermind


def mastermind_goal(pack: StrikePack, objective: ObjectiveEntry) -> str:
    """Empty if both sides have the same goal."""
    return _filled(objective_kind(pack, objective).mastermind_goal, pack, objective)


def _filled(wording: str, pack: StrikePack, objective: ObjectiveEntry) -> str:
    target = (pack.objects | pack.characters).get(objective.target or "")
    name = target.name if target else "marked object"
    is_group = isinstance(target, CharacterCard) and target.role == "henchmen"
    one = f"each of the {name}" if is_group else name
    return wording.format(name=name, one=one, many=_plural(name))


def objective_rule(pack: StrikePack, objective: ObjectiveEntry) -> objectives.ObjectiveRule:
    kind, worth = OBJECTIVE_KINDS[objective.kind], [objective.heroes, objective.mastermind]
    timing = ObjectiveTiming.ROUND_END if objective.every_round else ObjectiveTiming.STAGE_END
    squares = tuple(square_named(name) for name in objective.squares or ())
    title, exit_square = objective_title(pack, objective), square_named(objective.exit or "")
    return kind.rule(title, timing, objective.target or "", worth, squares, exit_square)


def target_fault(pack: StrikePack, mission: Mission, objective: ObjectiveEntry) -> str | None:
    target = OBJECTIVE_KINDS[objective.kind].target
    if target is None:
        return objective.target and f"a {objective.kind} objective has no target; remove it"
    noun, known = target[0], target[1](pack, mission)
    if objective.target is None:
        return None if objective.squares else f"is missing; name the {noun} to {objective.kind}"
    return None if objective.target in known else unknown(noun, objective.target, known)
