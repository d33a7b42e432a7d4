"""A position as plain data: the `state()` of a game, and the `[position]` of a game file."""

from mypy_extensions import i64

from fireteam.engine.events import Json
from fireteam.games.strike_teams.rules.config import SIDES, Character
from fireteam.games.strike_teams.rules.markers import first_markers
from fireteam.games.strike_teams.rules.respawn_options import is_time_to_ask
from fireteam.games.strike_teams.rules.scoring import score
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.rules.state import (
    Marker,
    PendingHit,
    PendingReinforcements,
    StrikeState,
)

_DERIVED_KEYS = ("waiting", "objects", "score")


def describe(state: StrikeState) -> Json:
    config, active, acting = state.config, state.active, state.acting
    standing = [figure for figure in config.figures if state.is_on_map(figure)]
    objects = [each for each in config.board.objects.values() if each.square not in state.rubble]
    characters, spent_earlier = config.characters, state.spent & ~state.spent_this_round
    return {
        "stage": state.stage + 1,
        "round": state.round,
        "waiting": state.waiting(),
        "ap": {each.id: state.ap[each.index] for each in characters},
        "command": {name: state.command[side] for side, name in enumerate(SIDES)},
        "figures": {figure.id: square_name(state.square_of(figure)) for figure in standing},
        "wounds": {figure.id: state.wounds[figure.index] for figure in standing},
        "objects": {each.id: each.material.id for each in objects},
        "spawns": [square_name(point) for point in state.spawns],
        "score": {name: score(state, side) for side, name in enumerate(SIDES)},
        "winner": state.result,
        "turn": SIDES[state.turn],
        "turns": state.turns_begun,
        "activated": [each.id for each in characters if state.activated & each.bit],
        "active": None if active is None else active.id,
        "acting": None if acting is None else acting.id,
        "finished": _figure_ids(state, state.finished),
        "attacked": _figure_ids(state, state.attacked),
        "respawned": _figure_ids(state, state.respawned),
        "protected": _figure_ids(state, state.protected),
        "spent": {each.id: _card_ids(each, state.spent_this_round) for each in characters},
        "spent_earlier": {each.id: _card_ids(each, spent_earlier) for each in characters},
        "rubble": [square_name(square) for square in sorted(state.rubble)],
        "defeated_this_stage": _figure_ids(state, state.defeated_this_stage),
        "defeated_earlier": _figure_ids(state, state.defeated & ~state.defeated_this_stage),
        "henchman_defeats": state.henchman_defeats,
        "awards": [
            {"title": title, "heroes": heroes, "mastermind": mastermind}
            for title, heroes, mastermind in state.awards
        ],
        "pending": [_hit(each) for each in state.pending[::-1] if isinstance(each, PendingHit)],
        "reinforcing": any(isinstance(each, PendingReinforcements) for each in state.pending),
        **_rules_in_use(state),
    }


def _rules_in_use(state: StrikeState) -> Json:
    """The keys for S35 to S41, each only in a game whose cards or mission use its rule."""
    config = state.config
    keys: Json = {}
    if config.has_runs:
        keys["ran"] = _figure_ids(state, state.ran)
    if config.has_stun:
        keys["stunned"] = _figure_ids(state, state.stunned)
        keys["newly_stunned"] = _figure_ids(state, state.newly_stunned)
    if config.has_turrets:
        keys["turrets"] = [
            {"owner": each.owner.id, "card": each.ability.id, "square": square_name(each.square)}
            for each in state.turrets
        ]
    if config.has_markers:
        keys["markers"] = _markers(state, state.markers)
    return keys


def _markers(state: StrikeState, markers: tuple[Marker, ...]) -> list[Json]:
    objectives = state.config.stages[state.stage].objectives
    entries: list[Json] = []
    for marker in markers:
        number = objectives.index(marker.objective) + 1
        entry: Json = {"kind": marker.objective.marker_kind(), "objective": number}
        if marker.carrier is None:
            entry["square"] = square_name(marker.square)
        else:
            entry["carrier"] = marker.carrier.id
        entries.append(entry)
    return entries


def _figure_ids(state: StrikeState, bits: i64) -> list[str]:
    return [figure.id for figure in state.config.figures if bits & figure.bit]


def _card_ids(character: Character, bits: int) -> list[str]:
    return [card.id for card in character.abilities.values() if bits & card.bit]


def _hit(pending: PendingHit) -> Json:
    hit = {"attacker": pending.attacker.id, "target": pending.defender.id}
    if pending.ability.id:
        hit["card"] = pending.ability.id
    if pending.effect.key != "attack":
        hit["effect"] = pending.effect.key
    return hit


def henchmen_ever_defeated(state: StrikeState) -> int:
    """The fewest defeats of henchmen that there can have been."""
    figures = state.config.figures
    return len([each for each in figures if each.character.is_group and state.defeated & each.bit])


def snapshot(state: StrikeState) -> Json:
    """`describe`, without what follows from the rest, and without what is at its default."""
    defaults = {
        "stage": 1,
        "turns": 1,
        "spawns": [square_name(point) for point in state.config.board.white],
        "henchman_defeats": henchmen_ever_defeated(state),
        "reinforcing": is_time_to_ask(state),
        "markers": _markers(state, first_markers(state)),
    }
    table: Json = {}
    for key, value in {**describe(state), "resigned": state.resigned}.items():
        if isinstance(value, dict):
            value = {name: entry for name, entry in value.items() if entry}
        is_default = value == defaults[key] if key in defaults else not value
        if key == "figures" or not (is_default or key in _DERIVED_KEYS):
            table[key] = value
    return table
