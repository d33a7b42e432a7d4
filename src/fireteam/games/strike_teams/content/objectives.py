"""Each kind of objective: its rule, its wording, and what a pack must give it (S34)."""

from collections.abc import Callable
from dataclasses import dataclass

from fireteam.engine.errors import unknown
from fireteam.games.strike_teams.content.models import (
    CharacterCard,
    Mission,
    ObjectiveEntry,
    StrikePack,
)
from fireteam.games.strike_teams.rules import objectives
from fireteam.games.strike_teams.rules.config import ObjectiveTiming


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
    timing: ObjectiveTiming = ObjectiveTiming.STAGE_END
    target: tuple[str, Callable[[StrikePack, Mission], list[str]]] | None = None
    """If it takes one: what its target is called, and the ids that it may be."""
    needs: str = ""
    """For a warning: what a map with none of its squares lacks, and the fix."""
    wording: tuple[str, str, str] | None = None
    mastermind_goal: str = ""
    """Her goal, worded likewise, if it is not the same as the Heroes'."""


def _objects(pack: StrikePack, mission: Mission) -> list[str]:
    return list(pack.objects)


def _enemies(pack: StrikePack, mission: Mission) -> list[str]:
    return [ident for ident, each in pack.characters_in(mission).items() if each.role != "hero"]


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
        target=("villain or group", _enemies),
        wording=(
            "Defeat {name}",
            "{one} defeated in this stage",
            "{one} not defeated in this stage",
        ),
        mastermind_goal="Protect {name}",
    ),
}


def objective_title(pack: StrikePack, objective: ObjectiveEntry) -> str:
    title = OBJECTIVE_KINDS[objective.kind].title
    if objective.target is None:
        return title
    return f"{title} {(pack.objects | pack.characters)[objective.target].name}"


def _plural(name: str) -> str:
    if name.endswith("s") or not name[-1].isascii() or not name[-1].isalpha():
        return name
    return f"{name}es" if name.endswith(("x", "ch", "sh")) else f"{name}s"


def objective_wording(pack: StrikePack, objective: ObjectiveEntry) -> tuple[str, str, str]:
    """The goal in a few words, and what follows "score 1 for" for each side."""
    kind = OBJECTIVE_KINDS[objective.kind]
    if kind.wording is None:
        title = objective_title(pack, objective)
        return title, f"each one {kind.for_heroes}", f"each one {kind.for_mastermind}"
    goal, heroes, mastermind = (_filled(each, pack, objective) for each in kind.wording)
    return goal, heroes, mastermind


def mastermind_goal(pack: StrikePack, objective: ObjectiveEntry) -> str:
    """Empty if both sides have the same goal."""
    return _filled(OBJECTIVE_KINDS[objective.kind].mastermind_goal, pack, objective)


def _filled(wording: str, pack: StrikePack, objective: ObjectiveEntry) -> str:
    target = (pack.objects | pack.characters).get(objective.target or "")
    name = target.name if target else "?"
    is_group = isinstance(target, CharacterCard) and target.role == "henchmen"
    one = f"each of the {name}" if is_group else name
    return wording.format(name=name, one=one, many=_plural(name))


def objective_rule(pack: StrikePack, objective: ObjectiveEntry) -> objectives.ObjectiveRule:
    kind, worth = OBJECTIVE_KINDS[objective.kind], [objective.heroes, objective.mastermind]
    return kind.rule(objective_title(pack, objective), kind.timing, objective.target or "", worth)


def target_fault(pack: StrikePack, mission: Mission, objective: ObjectiveEntry) -> str | None:
    target = OBJECTIVE_KINDS[objective.kind].target
    if target is None:
        return objective.target and f"a {objective.kind} objective has no target; remove it"
    noun, known = target[0], target[1](pack, mission)
    if objective.target is None:
        return f"is missing; name the {noun} to {objective.kind}"
    return None if objective.target in known else unknown(noun, objective.target, known)
