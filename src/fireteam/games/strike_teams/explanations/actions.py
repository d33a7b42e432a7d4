"""Steps in words: as an instruction, and as a summary of a line."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from fireteam.engine.events import Event
from fireteam.engine.protocols.explanations import Line, Sentence
from fireteam.engine.steps import PASS, End, Pass, Step
from fireteam.engine.wording import listed
from fireteam.games.strike_teams.explanations.facts import object_text, points_text
from fireteam.games.strike_teams.previews.trying import is_interruption
from fireteam.games.strike_teams.rules import events as kinds
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.powers import power_named
from fireteam.games.strike_teams.rules.squares import square_named
from fireteam.games.strike_teams.rules.state import StrikeState, as_strike
from fireteam.games.strike_teams.rules.steps import (
    Activate,
    Destroy,
    FigureStep,
    Free,
    Move,
    PowerStep,
    React,
    Respawn,
)

_PAYMENTS = (
    kinds.Moved,
    kinds.Attacked,
    kinds.Reacted,
    kinds.SpawnDestroyed,
    kinds.Freed,
    kinds.HenchmanRespawned,
)


class Action(NamedTuple):
    """What one figure does in a step. `verb` is regular, and `rest` follows it."""

    figure: Figure
    verb: str
    rest: str
    target: str = ""

    def __str__(self) -> str:
        return self.verb + self.rest

    def as_order(self) -> str:
        """As in "move Iron Man to d5", or "attack Hydra Soldier 2 with Slug"."""
        is_placed = self.verb in ("move", "respawn")
        return f"{self.verb} {self.figure.name}{self.rest}" if is_placed else str(self)

    def in_tense(self, is_past: bool) -> str:
        if self.verb == "pass":
            return ("did" if is_past else "does") + self.rest
        return (self.verb.removesuffix("e") + "ed" if is_past else self.verb + "s") + self.rest


def action_of(state: StrikeState, step: Step) -> Action | None:
    """None for a step that is no figure's."""
    if isinstance(step, FigureStep):
        figure = state.config.figure_by_id[step.figure]
        if isinstance(step, Move):
            return Action(figure, "move", f" to {step.destination}")
        if isinstance(step, Destroy):
            return Action(figure, "destroy", f" {points_text([step.square])}")
        if isinstance(step, Free):
            return Action(figure, "free", f" the captive on {step.square}")
        if isinstance(step, Respawn):
            return Action(figure, "respawn", f" on {step.square}")
        assert isinstance(step, PowerStep)
        return _use(state, figure, step)
    if isinstance(step, Activate) and step.rest:
        return Action(state.config.figure_by_id[step.character], "rest", "")
    pending = state.pending_hit()
    if pending is None or not isinstance(step, React | Pass):
        return None
    defender, attack = pending.defender, pending.ability.name
    if isinstance(step, Pass):
        return Action(defender, "pass", f" not react to {attack}")
    reaction = defender.character.abilities[step.card].name
    return Action(defender, "react", f" to {attack} with {reaction}")


def _use(state: StrikeState, figure: Figure, step: PowerStep) -> Action:
    power = power_named(figure, step.card)
    if power.is_run:
        return Action(figure, "move", f" to {step.destination} with a {power.name}")
    if step.target is None:
        where = f" to reach {step.destination}" if step.destination else ""
        return Action(figure, "use", f" {power.name}{where}")
    target = state.config.figure_by_id.get(step.target)
    name = target.name if target else object_text(state, square_named(step.target))
    where = f" from {step.destination}" if step.destination else ""
    if power.attack:
        return Action(figure, "attack", f" {name} with {power.name}{where}", name)
    return Action(figure, "use", f" {power.name} on {name}{where}")


def actions_in(line: Line, side: str) -> list[Action]:
    return [
        action
        for position, step in zip(line.positions, line.steps, strict=False)
        if position.waiting() == side and (action := action_of(as_strike(position), step))
    ]


def ap_paid(events: list[Event], figures: list[Figure]) -> int:
    """The AP that these figures pay, without any CP."""
    ids = {figure.id for figure in figures}
    return sum(event.ap for event in events if isinstance(event, _PAYMENTS) and event.figure in ids)


def instruction(state: StrikeState, step: Step) -> str:
    if isinstance(step, Activate):
        return f"{'Rest' if step.rest else 'Activate'} {state.names()[step.character]}."
    if isinstance(step, End) and state.active:
        return f"End the activation of {state.active.name}."
    action = action_of(state, step)
    if action is None:
        return "Respawn nobody for now." if isinstance(step, Pass) else "Resign."
    if isinstance(step, Pass):
        return f"Pass, and do{action.rest}."
    paid = [event for event in Line(state, [step]).events[0] if isinstance(event, _PAYMENTS)]
    cost = f" for {kinds.price(paid[0].ap, paid[0].cp)}" if paid else ""
    if action.verb in ("move", "respawn"):
        return f"{action.verb.capitalize()} {action.figure.name}{action.rest}{cost}."
    return f"Have {action.figure.name} {action}{cost}."


def summary(line: Line, side: str, is_past: bool) -> list[Sentence]:
    sentences: list[Sentence] = []
    for figure, group in groupby(_told(line, side, is_past), _figure_of):
        told = list(group)
        if figure is None:
            sentences += [each for each in told if isinstance(each, Sentence)]
        else:
            actions = [each for each in told if isinstance(each, Action)]
            text = f"{figure.name} {listed(_phrases(actions, is_past))}."
            sentences.append(Sentence(figure.name, text))
    return sentences


def _figure_of(told: Action | Sentence) -> Figure | None:
    return told.figure if isinstance(told, Action) else None


def _told(line: Line, side: str, is_past: bool) -> Iterator[Action | Sentence]:
    """The side's actions in order, with a sentence wherever it chooses to do nothing."""
    for index, step in enumerate(line.steps):
        state = as_strike(line.positions[index])
        if state.waiting() != side:
            continue
        if action := action_of(state, step):
            yield action
        elif isinstance(step, Pass) and (index == 0 or not is_interruption(state)):
            yield Sentence("", f"Nobody {'was' if is_past else 'is'} respawned.")
        elif isinstance(step, End) and state.active and _is_idle(line, index):
            has_acted = index == 0 and (state.acting is not None or state.finished)
            past, present = ("stopped", "stop") if has_acted else ("waited", "wait")
            verb = past if is_past else present + ("" if state.active.is_group else "s")
            name, kept = state.active.name, state.ap[state.active.index]
            yield Sentence(name, f"{name} {verb}{f', saving {kept} AP' if kept else ''}.")


def _is_idle(line: Line, index: int) -> bool:
    """Whether the line has no action in the activation that ends at this index."""
    before = next((each for each in reversed(line.steps[:index]) if each != PASS), None)
    return before is None or (isinstance(before, Activate) and not before.rest)


def _phrases(actions: list[Action], is_past: bool) -> list[str]:
    """With only the last of a run of moves, and a count for any other repeated action."""
    phrases = []
    for _, group in groupby(actions, lambda each: each.verb if each.verb == "move" else str(each)):
        run = list(group)
        times = {1: "", 2: " twice"}.get(len(run), f" {len(run)} times")
        phrases.append(run[-1].in_tense(is_past) + ("" if run[-1].verb == "move" else times))
    return phrases
