"""Reading a step's words. Whether it is legal now is for the rules to say."""

from typing import Final

from fireteam.engine import limits
from fireteam.engine.errors import NOTATION, IllegalStep, quoted, unknown
from fireteam.engine.notation import whole_number
from fireteam.engine.steps import END, PASS, Step
from fireteam.games.strike_teams.rules.config import Character, Figure, GameConfig
from fireteam.games.strike_teams.rules.powers import power_named, usage_error
from fireteam.games.strike_teams.rules.steps import (
    Activate,
    Attack,
    Destroy,
    Free,
    Move,
    React,
    Respawn,
    Use,
)

# Each verb's form, and the fewest and most words after it.
_FORMS: Final = {
    "activate": ("activate CHARACTER, or activate CHARACTER rest", 1, 2),
    "move": ("move FIGURE SQUARE SQUARE…", 2, limits.STEP_LETTERS),
    "attack": ("attack FIGURE TARGET", 2, 2),
    "use": ("use FIGURE CARD, then its destination or target", 2, 4),
    "react": ("react REACTION", 1, 1),
    "pass": ("pass", 0, 0),
    "destroy": ("destroy HERO SQUARE", 2, 2),
    "free": ("free HERO SQUARE", 2, 2),
    "respawn": ("respawn FIGURE SQUARE", 2, 2),
    "end": ("end", 0, 0),
}


def figure_named(config: GameConfig, name: str) -> Figure:
    figure = config.figure_by_id.get(name)
    if figure is not None:
        return figure
    group = config.character_by_id.get(name)
    if group is not None:
        cause = f"{name} is a group; name one of its figures, such as {group.figures[0].id}"
        raise IllegalStep("S8", cause)
    raise IllegalStep(NOTATION, unknown("figure", name, config.figure_by_id))


def character_named(config: GameConfig, name: str) -> Character:
    character = config.character_by_id.get(name)
    if character is not None:
        return character
    figure = config.figure_by_id.get(name)
    if figure is not None:
        raise IllegalStep("S8", f"henchmen activate together: activate {figure.character.id}")
    raise IllegalStep(NOTATION, unknown("character", name, config.character_by_id))


def read_step(config: GameConfig, words: list[str]) -> Step:
    verb, rest = words[0], words[1:]
    if verb == "roll":
        raise IllegalStep(NOTATION, "Strike Teams has no dice")
    if verb not in _FORMS:
        raise IllegalStep(NOTATION, unknown("step", verb, [*_FORMS, "resign"]))
    cp = None
    if rest and rest[-1].startswith("cp="):
        cp = _read_cp(verb, rest.pop())
    form, fewest, most = _FORMS[verb]
    if not fewest <= len(rest) <= most or (verb == "activate" and rest[1:] not in ([], ["rest"])):
        raise IllegalStep(NOTATION, f"that step is written: {form}")
    if verb in ("end", "pass"):
        return END if verb == "end" else PASS
    if verb == "activate":
        return Activate(character_named(config, rest[0]).id, len(rest) == 2)
    if verb == "react":
        return React(rest[0], cp)
    return _read_action(verb, figure_named(config, rest[0]), rest[1:], cp)


def _read_cp(verb: str, word: str) -> int:
    cp = whole_number(word[3:])
    if cp is None:
        raise IllegalStep("S6", f"{quoted(word)} should be a whole number of CP, such as cp=2")
    if verb in ("activate", "pass", "end"):
        raise IllegalStep("S6", f"{verb} costs nothing, so leave out {word}")
    return cp


def _read_action(verb: str, figure: Figure, words: list[str], cp: int | None) -> Step:
    if verb == "move":
        return Move(figure.id, words, cp)
    if verb == "attack":
        return Attack(figure.id, words[0], cp)
    if verb == "destroy":
        return Destroy(figure.id, words[0], cp)
    if verb == "free":
        return Free(figure.id, words[0], cp)
    if verb == "respawn":
        return Respawn(figure.id, words[0], cp)
    power = power_named(figure, words[0])
    moves = power.move is not None
    if len(words) != 1 + int(moves) + int(power.needs_target):
        raise usage_error(figure, power)
    target = words[-1] if power.needs_target else None
    return Use(figure.id, power.id, target, words[1] if moves else None, cp)
