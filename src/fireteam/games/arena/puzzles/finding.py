"""Choosing a position's goal, and telling whether it makes a puzzle."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from math import prod
from typing import Annotated

from pydantic import Field

from fireteam.engine.errors import refuse_file, unknown
from fireteam.engine.events import Json
from fireteam.engine.protocols.puzzles import Finding, Proof, TooHard
from fireteam.engine.state import State
from fireteam.engine.wording import listed
from fireteam.files.validation import Model, Normalized, validate
from fireteam.games.arena.puzzles.best_play import BestPlay
from fireteam.games.arena.puzzles.chances import CERTAIN, Budget
from fireteam.games.arena.puzzles.effects import Goal
from fireteam.games.arena.puzzles.every_move import bound_over_every_move
from fireteam.games.arena.puzzles.move_sample import MoveSample
from fireteam.games.arena.puzzles.obvious_play import obvious_chances
from fireteam.games.arena.puzzles.options import Options
from fireteam.games.arena.rules.config import side_id
from fireteam.games.arena.rules.state import NOBODY, ArenaState, arena_state

LEAST_CHANCE = Fraction(2, 5)
CLEAR_LEAD = Fraction(15, 100)
"""The answer's chance is at least this much above that of every obvious plan."""
MOST_ENEMIES = 3
FINDING_POSITIONS = 30_000
JUDGING_POSITIONS = 1_000_000
# A goal is not searched if the mean damage that could be dealt is below this share of its need.
_LEAST_MEAN_SHARE = 0.85
# Nor if its enemies' health can fall in more ways than this.
_MOST_HEALTHS = 500


class Terms(Model):
    remove: Annotated[
        list[Annotated[str, Normalized]], Field(min_length=1, max_length=MOST_ENEMIES)
    ]
    """The enemies that must all be off the table when their side could next act."""


class ArenaPuzzles:
    tolerance = Fraction(5, 100)

    def find(self, position: State) -> Finding | None:
        state = arena_state(position)
        if not _is_deciding(state) or state.active != NOBODY:
            return None
        if _unmodelled(state) is not None or _is_point_at_stake(state):
            return None
        budget = Budget(FINDING_POSITIONS)
        try:
            best = _for_greatest_goal(state, budget)
            return None if best is None else _finding(best, budget)
        except TooHard:
            return None

    def solver(self, position: State, terms: Json) -> BestPlay:
        state = arena_state(position).copy()
        if not _is_deciding(state):
            raise refuse_file("", "position", "should have a side about to act in its own turn")
        if (cause := _unmodelled(state)) is not None:
            raise refuse_file("", "position", f"has {cause}, which puzzles cannot judge exactly")
        enemies = {enemy.id: enemy.index for enemy in state.team(1 - state.turn)}
        names = validate(Terms, terms, "terms").remove
        for name in names:
            if name not in enemies:
                raise refuse_file("", "terms.remove", unknown("enemy", name, enemies))
        goal = tuple(sorted({enemies[name] for name in names}))
        return BestPlay(Options(state, goal, MoveSample(state), Budget(JUDGING_POSITIONS)))


def _is_deciding(state: ArenaState) -> bool:
    return state.result is None and not state.stack and not state.is_deploying()


def _unmodelled(state: ArenaState) -> str | None:
    """Whatever could change this turn's chances in a way that the search does not try."""
    for unit in state.team(0) + state.team(1):
        kind = unit.kind
        if unit.cloaked or kind.is_built:
            return f"the {'cloaked ' if unit.cloaked else ''}{unit.name}"
        if unit.side == state.turn and (kind.attack.unseen_dice or kind.heal or kind.build):
            return f"the {unit.name} to play"
    is_trapped = any(state.units[trap.owner].side != state.turn for trap in state.traps)
    return "an enemy's trap" if is_trapped else None


def _is_point_at_stake(state: ArenaState) -> bool:
    """A24 to A26: the game may end as this turn does, so a removal may be the wrong aim."""
    mode = state.mode
    return state.board.point is not None and (
        state.turns_begun >= mode.turn_limit
        or mode.captures(state, 1 - state.turn) + 1 >= mode.captures_to_win
    )


def _for_greatest_goal(state: ArenaState, budget: Budget) -> BestPlay | None:
    """The search for the most enemies that may well be removed, and of those the likeliest."""
    sample = MoveSample(state)

    def plausible(goals: list[Goal]) -> Iterator[BestPlay]:
        for goal in goals:
            if prod([state.units[index].health for index in goal]) > _MOST_HEALTHS:
                continue
            by_distance = bound_over_every_move(state, goal, budget)
            if by_distance.useful_units > 1 and by_distance.mean_share() >= _LEAST_MEAN_SHARE:
                search = BestPlay(Options(state, goal, sample, budget))
                if search.bound.mean_share() >= _LEAST_MEAN_SHARE:
                    yield search

    enemies = [enemy.index for enemy in state.team(1 - state.turn)]
    singles = list(plausible([(index,) for index in enemies]))
    exposed = [search.goal[0] for search in singles]
    for size in range(min(len(exposed), MOST_ENEMIES), 0, -1):
        searches = list(plausible(list(combinations(exposed, size)))) if size > 1 else singles
        best = max(searches, key=lambda search: search.bound.at_start(), default=None)
        if best is not None and best.bound.at_start() >= LEAST_CHANCE * CERTAIN:
            return best
    return None


def _finding(best: BestPlay, budget: Budget) -> Finding | None:
    state, ceiling = best.options.start, Fraction(best.bound.at_start(), CERTAIN)
    obvious = Fraction(0)
    for each in obvious_chances(best.options):
        obvious = max(obvious, Fraction(each, CERTAIN))
        if obvious + CLEAR_LEAD > ceiling:
            return None
    chance = best.chance(state)
    if chance < max(LEAST_CHANCE, obvious + CLEAR_LEAD):
        return None
    is_proved = best.value(state) == bound_over_every_move(state, best.goal, budget).at_start()
    proof = Proof(chance, obvious, budget.spent, is_proved)
    terms = {"remove": [state.units[index].id for index in best.goal]}
    return Finding(_goal_text(state, best.goal), terms, _answer(best), proof)


def _goal_text(state: ArenaState, goal: Goal) -> str:
    side, enemy = side_id(state.turn).upper(), side_id(1 - state.turn).upper()
    names = listed([f"the {state.units[index].name}" for index in goal])
    aim = "win" if len(goal) == len(state.team(1 - state.turn)) else f"remove {names}"
    text = f"{side} to play. Find the best chance to {aim} this turn."
    if any(unit.kind.delayed_damage for unit in state.team(state.turn)):
        text += f" Burning at the start of {enemy}'s turn counts."
    return text


def _answer(best: BestPlay) -> list[str]:
    """Best play with dice that are just good enough, so that the line shows the whole plan."""
    state, steps = best.options.start.copy(), []
    while not best.is_finished(state):
        step = best.best_step(state)
        state.apply(step, None)
        steps.append(str(step))
    return steps
