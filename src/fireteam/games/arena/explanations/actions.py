"""Steps in words: as an instruction, and as a summary of a line."""

from itertools import groupby
from typing import NamedTuple

from fireteam.engine.protocols.explanations import Line, Sentence
from fireteam.engine.steps import End, Pass, Step
from fireteam.engine.wording import listed
from fireteam.games.arena.explanations.facts import names_of
from fireteam.games.arena.previews.attacks import attack_preview
from fireteam.games.arena.previews.moves import move_preview
from fireteam.games.arena.previews.reactions import offered_reaction
from fireteam.games.arena.rules.attack import checked_targets
from fireteam.games.arena.rules.lengths import point_text
from fireteam.games.arena.rules.state import ArenaState, Unit, arena_state
from fireteam.games.arena.rules.steps import Attack, Build, Fire, Heal, LayTrap, Move, Pick, Place
from fireteam.games.arena.rules.wording import WORDING


class _Action(NamedTuple):
    """What one unit does in a step. `rest` follows `verb`. Only an irregular one has a `past`."""

    unit: Unit
    verb: str
    rest: str
    past: str = ""

    def in_tense(self, is_past: bool) -> str:
        past = self.past or self.verb.removesuffix("e") + "ed"
        return (past if is_past else self.verb + "s") + self.rest


def _action_of(state: ArenaState, step: Step) -> _Action | None:
    if isinstance(step, Place):
        return _Action(state.unit(step.unit), "deploy", f" at {point_text(step.x, step.y)}")
    if isinstance(step, Move):
        where = f" {move_preview(state, step)['length']:g} in to {point_text(*step.corners[-1])}"
        manner = f" by {WORDING['jump'].name}" if step.jump else ""
        return _Action(state.unit(step.unit), "move", where + manner)
    if isinstance(step, Attack):
        unit = state.unit(step.unit)
        targets = names_of(checked_targets(state, unit, step.targets))
        manner = f" with {WORDING[unit.kind.steady_attack.key].name}" if step.steady else ""
        verb = "flame" if unit.kind.attack.hits_many else "attack"
        if attack_preview(state, step)["is_lobbed"]:
            manner += " from out of sight"
        return _Action(unit, verb, f" {targets}{manner}")
    if isinstance(step, Pick):
        return _Action(state.unit(step.unit), "join", " the team")
    if isinstance(step, Heal):
        return _Action(state.unit(step.unit), "heal", f" {state.unit(step.target).name}")
    if isinstance(step, LayTrap):
        where = f" a trap at {point_text(step.x, step.y)}"
        return _Action(state.unit(step.unit), "lay", where, "laid")
    if isinstance(step, Build):
        unit = state.unit(step.unit)
        what = f" {state.units[unit.entry.builds].name} at {point_text(step.x, step.y)}"
        return _Action(unit, "build", what, "built")
    if isinstance(step, Fire | Pass):
        encounter, mover, _ = offered_reaction(state)
        reactor = state.units[encounter.owner]
        if isinstance(step, Fire):
            return _Action(reactor, "fire", f" at the moving {mover.name}")
        return _Action(reactor, "allow", f" {mover.name} to go by")
    return None


def instruction(state: ArenaState, step: Step) -> str:
    action = _action_of(state, step)
    if action is None:
        return "End the turn." if isinstance(step, End) else "Resign."
    if isinstance(step, Pass):
        return f"Hold fire, and allow{action.rest}."
    if isinstance(step, Pick):
        return f"Pick {action.unit.name}."
    if isinstance(step, Place | Move):
        return f"{action.verb.capitalize()} {action.unit.name}{action.rest}."
    return f"Have {action.unit.name} {action.verb}{action.rest}."


def summary(line: Line, side: str, is_past: bool) -> list[Sentence]:
    actions = [
        action
        for position, step in zip(line.positions, line.steps, strict=False)
        if position.waiting() == side and (action := _action_of(arena_state(position), step))
    ]
    sentences = [
        Sentence(name, f"{name} {listed(action.in_tense(is_past) for action in group)}.")
        for name, group in groupby(actions, lambda action: action.unit.name)
    ]
    if sentences:
        return sentences
    has_acted = any(unit.moved or unit.attacked for unit in arena_state(line.start).units)
    ends = "ended" if is_past else "ends"
    return [
        Sentence("", f"The turn {ends} with no {'further ' if has_acted else ''}move or attack.")
    ]
