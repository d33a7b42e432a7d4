"""Comparing a replayed game file with its `[expect]` table."""

import re
from collections.abc import Iterator
from typing import Any

from fireteam.engine.errors import BadFile, Fault, IllegalStep, unknown
from fireteam.engine.events import Json
from fireteam.engine.game import Game
from fireteam.engine.notation import normalized, whole_number
from fireteam.files.game_files import GameFile
from fireteam.files.validation import unknown_in_table

_OWN_KEYS = ("absent", "refused", "rule")
_SQUARE = re.compile("[a-z]{1,2}[0-9]{1,2}")


def mismatches(file: GameFile, game: Game, refusal: IllegalStep | None) -> list[str]:
    """Each way in which `file.replay()` differs from what the file expects; none if it is right.

    A file that expects nothing is expected to be legal. A malformed `[expect]` is a `BadFile`.
    """
    expect = file.expect or {}
    state = game.state()
    if faults := [Fault(f"expect.{key}", why, file.name) for key, why in _faults(expect, game)]:
        raise BadFile(faults)
    found = list(_refusal_mismatches(expect, refusal, len(game.steps) + 1))
    # Besides figures and units, the state's tables are keyed by the squares that have objects.
    keys = {name for table in state.values() if isinstance(table, dict) for name in table}
    present = {*game.position.standing(), *filter(_SQUARE.fullmatch, keys)}
    gone = map(normalized, _listed(expect, "absent"))
    found += [f"{name} should be gone" for name in gone if name in present]
    for key, wanted in expect.items():
        if key not in _OWN_KEYS:
            found += _differences(key, wanted, state[key])
    return found


def _listed(expect: Json, key: str) -> list[Any]:
    value = expect.get(key, [])
    return value if isinstance(value, list) else [value]


def _faults(expect: Json, game: Game) -> Iterator[tuple[str, str]]:
    state, roster = game.state(), game.position.roster()
    for key, value in expect.items():
        if key == "refused":
            if not whole_number(str(value)):
                yield key, "should be the number of a step, counted from 1"
        elif key in _OWN_KEYS:
            if not all(isinstance(item, str) for item in _listed(expect, key)):
                yield key, "should be a list of names in quotes"
            elif key == "absent":
                for name in map(normalized, _listed(expect, key)):
                    if name not in roster and not _SQUARE.fullmatch(name):
                        yield key, unknown("name", name, roster)
        elif key not in state:
            yield key, unknown_in_table(key, [*state, *_OWN_KEYS])


def _refusal_mismatches(expect: Json, refusal: IllegalStep | None, step: int) -> Iterator[str]:
    wanted = whole_number(str(expect.get("refused")))
    if refusal is None:
        if wanted is not None:
            yield f"step {wanted} should be refused, but every step is legal"
        elif "rule" in expect:
            yield "a rule is given for a refusal, but every step is legal"
    elif step != wanted:
        earlier = wanted is not None and wanted < step
        yield f"step {wanted} should be refused" if earlier else f"step {step} should be legal"
    elif (rules := _listed(expect, "rule")) and normalized(refusal.rule) not in map(
        normalized, rules
    ):
        yield f"the refusal should cite {' or '.join(rules)}, not {refusal.rule}"


def _differences(key: str, wanted: Any, actual: Any) -> Iterator[str]:
    if isinstance(wanted, dict) and isinstance(actual, dict):
        for name, value in wanted.items():
            yield from _differences(f"{key}.{name}", value, actual.get(name))
    elif _plain(wanted) != _plain(actual):
        yield f"{key} should be {wanted!r}, but is {'absent' if actual is None else repr(actual)}"


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return normalized(value) if isinstance(value, str) else value
