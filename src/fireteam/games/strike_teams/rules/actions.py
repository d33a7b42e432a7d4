"""Steps packed into integers, so that listing choices can reuse steps instead of building them.

From the lowest bit, an action holds: `cp`, or 0 to pay AP first (4 bits); its kind (4); the index
of its figure or character (5); the index of its power or reaction (8); the number of its target
(13); and its square plus one (13). It means something only together with its `GameConfig`.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.strike_teams.rules.config import GameConfig
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_name
from fireteam.games.strike_teams.rules.steps import (
    Activate,
    Destroy,
    Free,
    Move,
    React,
    Respawn,
    Route,
    StrikeStep,
    power_step,
)

MOVE: Final = 1
POWER: Final = 2
DESTROY: Final = 3
RESPAWN: Final = 4
REACT: Final = 5
ACTIVATE: Final = 6
REST: Final = 7
FREE: Final = 8

_CACHE_SLOTS: Final = 1 << 15
"""Each action has one slot, and replaces the step that was there, so memory is bounded."""


def pack(kind: i64, actor: i64, square: i64 = NOWHERE, ability: i64 = 0, target: i64 = 0) -> i64:
    """The action that pays AP first. Add a `cp` to it for another way to pay."""
    return kind << 4 | actor << 8 | ability << 13 | target << 21 | (square + 1) << 34


def kind_of(action: i64) -> i64:
    return action >> 4 & 15


def actor_of(action: i64) -> i64:
    return action >> 8 & 31


def ability_of(action: i64) -> i64:
    return action >> 13 & 255


def target_of(action: i64) -> i64:
    return action >> 21 & 8191


def square_of(action: i64) -> i64:
    return (action >> 34) - 1


def prepare_cache(config: GameConfig) -> None:
    """Call it before `step_of`. A game whose choices are never listed has no cache."""
    if len(config.step_cache) == 0:
        config.step_cache = vec[StrikeStep | None]([None] * _CACHE_SLOTS)


def _slot(action: i64) -> i64:
    """Steps that differ only in square or payment are listed together, so they are kept near."""
    rest = (action >> 4) & 0x3FFFFFFF
    return (((rest * 2654435761) >> 20) + 4 * (action >> 34) + (action & 15)) & (_CACHE_SLOTS - 1)


def step_of(config: GameConfig, action: i64) -> StrikeStep:
    """The step that the action stands for. A move is one step, onto the action's square."""
    slot = _slot(action)
    step = config.step_cache[slot]
    return step if step is not None and step.action == action else _cache_step(config, action)


def _cache_step(config: GameConfig, action: i64) -> StrikeStep:
    step = _unpack(config, action)
    step.action = action
    config.step_cache[_slot(action)] = step
    return step


def _unpack(config: GameConfig, action: i64) -> StrikeStep:
    kind, square = kind_of(action), square_of(action)
    cp = int(action & 15) or None
    if kind in (ACTIVATE, REST):
        return Activate(config.characters[actor_of(action)].id, kind == REST)
    figure = config.figures[actor_of(action)]
    if kind == MOVE:
        return Move(figure.id, Route(square, None), cp)
    if kind == POWER:
        power = figure.character.powers[ability_of(action)]
        return power_step(figure.id, power.id, config.targets[target_of(action)].id, square, cp)
    if kind == REACT:
        return React(figure.character.reactions[ability_of(action)].id, cp)
    if kind == DESTROY:
        return Destroy(figure.id, square_name(square), cp)
    if kind == FREE:
        return Free(figure.id, square_name(square), cp)
    assert kind == RESPAWN
    return Respawn(figure.id, square_name(square), cp)
