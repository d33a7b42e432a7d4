"""A player of each game, who closes in, attacks, and checks what each click has played.

Each is a generator of the steps that it has played.
"""

import math

from fireteam.games.strike_teams.rules.squares import centre, square_named
from tests.other_browsers.page import CONFIRM, action
from tests.server.support import wait_for

_FIT = "[aria-label='Fit the board']"
# In inches. A click nearer than this to a unit might choose it.
_CLEARANCE = 2


def _decisions(page):
    """Each position that is the seat's to decide, with its choices as lists of words, by verb."""
    while not (position := page.next_decision())["state"]["winner"]:
        choices = {}
        for step in position["choices"]:
            choices.setdefault(step.split()[0], []).append(step.split())
        yield position, choices


def _checked(page, position, *expected):
    words = page.finish_step(position)
    assert words[: len(expected)] == list(expected), f"{words} was played, not {expected}"
    return words


def _distance(point, others):
    return min((math.dist(point, other) for other in others), default=0)


def _square(name):
    return centre(square_named(name))


def _fit(page):
    """The button is there only while part of the board is out of view."""
    if page.has(_FIT):
        page.press(_FIT)


def _click_square(page, name):
    page.wait_for(".viewport-map [data-menu=ready]")
    if not page.pixel_of(_square(name)):
        _fit(page)
    page.click_board(_square(name))


def play_heroes(page):
    heroes, has_moved = set(), False
    for position, choices in _decisions(page):
        heroes |= {words[1] for words in choices.get("activate", [])}
        figures = position["state"]["figures"]
        enemies = {name: at for name, at in figures.items() if at and name not in heroes}
        attacks = [words for words in choices.get("attack", []) if words[2] in enemies]
        steps = [words for words in choices.get("move", []) if len(words) == 3]
        if "pass" in choices:
            page.press(action("Pass"))
            yield _checked(page, position, "pass")
        elif "activate" in choices:
            page.press(action("Activate"))
            has_moved = False
            yield _checked(page, position, "activate")
        elif steps and not has_moved:
            targets = [_square(at) for at in enemies.values()]
            move = min(steps, key=lambda words: _distance(_square(words[2]), targets))
            _click_square(page, move[2])
            has_moved = True
            yield _checked(page, position, *move)
        elif attacks:
            _click_square(page, enemies[attacks[0][2]])
            yield _checked(page, position, *attacks[0][:3])
        else:
            page.press(action("End"))
            yield _checked(page, position, "end")


def _select_unit(page, unit, sign):
    """`sign` shows that the page has heard what the unit can do, and has moved the camera."""
    # Pressing the selected unit's entry would open its card over the board.
    page.wait_for(".token.selected")
    if not page.has(f".token.selected[data-unit={unit}]"):
        page.press(f".roster-entry[data-key={unit}]")
    page.wait_for(f"body:has(.token.selected[data-unit={unit}]) {sign}")
    _fit(page)


def _point(word):
    return [float(each) for each in word.split(",")]


def play_red(page):
    moved = set()
    for position, choices in _decisions(page):
        units = {name: at for name, at in position["state"]["units"].items() if at}
        enemies = [at for name, at in units.items() if name.startswith("blu")]
        attacks = [words for words in choices.get("attack", []) if words[2:3] and words[2] in units]
        moves = [
            words
            for words in choices.get("move", [])
            if words[1] not in moved and _distance(_point(words[-1]), units.values()) > _CLEARANCE
        ]
        if "place" in choices:
            page.press(CONFIRM)
            # One press places every unit, a step at a time.
            wait_for(lambda: not any("place red" in step for step in page.table.get()["choices"]))
            yield ["place"]
        elif attacks:
            _, unit, target, *_ = attacks[0]
            _select_unit(page, unit, action("Aim"))
            if page.pixel_of(units[target]):
                page.click_board(units[target])
            else:
                page.press(f".roster-entry[data-key={target}]")
            yield _checked(page, position, "attack", unit, target)
        elif moves:
            _, unit, *_, end = min(moves, key=lambda words: _distance(_point(words[-1]), enemies))
            _select_unit(page, unit, ".reach")
            moved.add(unit)
            if page.pixel_of(_point(end)):
                page.click_board(_point(end))
                yield _checked(page, position, "move", unit)
        else:
            page.press(action("End turn"))
            moved.clear()
            yield _checked(page, position, "end")
