"""Reading a step from its words."""

import re
from typing import Final

from fireteam.engine.errors import NOTATION, IllegalStep, quoted, unknown
from fireteam.engine.notation import whole_number
from fireteam.engine.steps import END, PASS, Roll, Step
from fireteam.games.arena.rules.geometry.plane import Point
from fireteam.games.arena.rules.steps import FIRE, Attack, Build, Heal, LayTrap, Move, Pick, Place

_NUMBER: Final = re.compile(r"([+-]?)(?=\.?[0-9])([0-9]{0,9})(?:\.([0-9]*))?")
_VERBS: Final = [
    *("pick", "place", "move", "jump", "attack", "heal", "trap", "build"),
    *("fire", "pass", "roll", "end", "resign"),
]


def parse(words: list[str]) -> Step:
    """The step that the words spell. The rules check its names and whether it is legal."""
    verb, rest = words[0], words[1:]
    if verb == "place":
        x, y = _only_point(rest, "place red-scout")
        return Place(rest[0], x, y)
    if verb in ("move", "jump"):
        if len(rest) < 2:
            raise IllegalStep("A9", f"give a unit and its path, as in: {verb} red-soldier 10,4")
        return Move(rest[0], tuple([_parse_point(word) for word in rest[1:]]), verb == "jump")
    if verb == "attack":
        return _parse_attack(rest)
    if verb == "roll":
        return Roll(tuple([_parse_face(word) for word in rest]))
    if verb == "trap":
        x, y = _only_point(rest, "trap red-demoman")
        return LayTrap(rest[0], x, y)
    if verb == "build":
        x, y = _only_point(rest, "build red-engineer")
        return Build(rest[0], x, y)
    if verb == "heal":
        if len(rest) != 2:
            raise IllegalStep(NOTATION, "give two units, as in: heal red-medic red-heavy")
        return Heal(rest[0], rest[1])
    if verb == "pick":
        if len(rest) != 1:
            raise IllegalStep(NOTATION, "give one unit, as in: pick red-medic")
        return Pick(rest[0])
    if verb not in _VERBS:
        raise IllegalStep(NOTATION, unknown("step", verb, _VERBS))
    if rest:
        raise IllegalStep(NOTATION, f"write {verb} alone, without {quoted(rest[0])}")
    return FIRE if verb == "fire" else PASS if verb == "pass" else END


def _only_point(words: list[str], example: str) -> Point:
    if len(words) != 2:
        raise IllegalStep(NOTATION, f"give a unit and one point, as in: {example} 3,4")
    return _parse_point(words[1])


def _parse_point(word: str) -> Point:
    x, _, y = word.partition(",")
    return _parse_length(x, word), _parse_length(y, word)


def _parse_length(text: str, word: str) -> int:
    match = _NUMBER.fullmatch(text)
    if match is None:
        raise IllegalStep(NOTATION, f"{quoted(word)} is not a point; write x,y as in 12.5,6")
    decimals = (match[3] or "").rstrip("0")
    if len(decimals) > 2:
        raise IllegalStep("A6", f"positions are whole hundredths; round {quoted(word)}")
    length = int(match[2] + decimals.ljust(2, "0"))
    return -length if match[1] == "-" else length


def _parse_attack(words: list[str]) -> Attack:
    steady = bool(words) and words[-1] == "steady"
    names = words[:-1] if steady else words
    if not names:
        raise IllegalStep(NOTATION, "say who attacks, as in: attack red-heavy blu-scout")
    if "steady" in names:
        raise IllegalStep(NOTATION, "write steady once, as the last word")
    return Attack(names[0], tuple(names[1:]), steady)


def _parse_face(word: str) -> int:
    face = whole_number(word)
    if face is None:
        raise IllegalStep("A11", f"a die shows 1 to 6, not {quoted(word)}")
    return face
