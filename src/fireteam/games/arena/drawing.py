"""The Arena table outside the browser: as shapes, and as text."""

from math import ceil

from fireteam.drawing.picture import Disc, Label, Picture, Polygon, Segment, Shape
from fireteam.engine.protocols.drawing import Drawing
from fireteam.engine.state import State
from fireteam.games.arena.narration import prompt, status
from fireteam.games.arena.rules.board import Board, Circle
from fireteam.games.arena.rules.classes import ANY_RANGE
from fireteam.games.arena.rules.geometry.plane import INCH, squared
from fireteam.games.arena.rules.geometry.terrain import Piece
from fireteam.games.arena.rules.lengths import (
    inches,
    length_text,
    path_in_inches,
    point_in_inches,
    point_text,
)
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit, arena_state
from fireteam.games.arena.rules.wording import WORDING

_SIDE_COLOURS = ("#bb352b", "#2f6694")
_SPAWN_COLOURS = ("#e9b9a0", "#bccbc9")
_POINT_COLOURS = ("#f7ecc8", "#8a6b43")
_HEALTH_COLOUR = "#1f8a4c"
_COLUMNS = 72
_ROWS = 36
_RULER_STEP = 4
_RULEBOOK_NOTE = "Most values are ours, not the rulebook's; `fireteam pack show` marks which."


def _outline(piece: Piece) -> tuple[tuple[float, float], ...]:
    return tuple(path_in_inches(piece.corners))


def _tag(unit: Unit) -> str:
    """Two letters of its class, or one and its number: in capitals for RED."""
    kind, number = unit.kind.key, str(unit.entry.number) if unit.entry.number > 1 else ""
    tag = (kind[:2] + number if len(number) < 2 else kind[0] + number).ljust(2, kind[0])
    return tag.lower() if unit.side else tag.upper()


def _token(unit: Unit, radius: float) -> list[Shape]:
    """BLU has a pale rim and RED a dark one, so that they differ without colour. A cloak pales."""
    x, y = point_in_inches(unit.x, unit.y)
    rim = "#ffffff" if unit.side else "#2b1410"
    fill = (_SPAWN_COLOURS if unit.cloaked else _SIDE_COLOURS)[unit.side]
    return [
        Disc((x, y), radius * 0.94, fill, rim, radius * 0.12),
        Label((x, y), _tag(unit), "#2b2118" if unit.cloaked else "#ffffff", radius * 0.8),
        Label(
            (x, y + radius * 1.5), str(unit.health), "#c2410c" if unit.burning else "#2b2118", 0.45
        ),
    ]


def _disc(circle: Circle, fill: str | None, stroke: str, width: float) -> Disc:
    return Disc(point_in_inches(circle.x, circle.y), inches(circle.radius), fill, stroke, width)


def _cross(circle: Circle, dx: float, dy: float, colour: str) -> list[Shape]:
    """Two strokes at right angles, one of which reaches (dx, dy) from the circle's centre."""
    x, y = point_in_inches(circle.x, circle.y)
    return [
        Segment((x - dx, y - dy), (x + dx, y + dy), colour, 0.1),
        Segment((x + dy, y - dx), (x - dy, y + dx), colour, 0.1),
    ]


def _markers(state: ArenaState) -> list[Shape]:
    """Who owns or holds the point, the health packs that are there, and the traps."""
    shapes: list[Shape] = []
    point, side = state.board.point, max(state.mode.owner(state), state.mode.holder(state))
    if point is not None and side != NOBODY and state.mode.is_point_open(state):
        shapes.append(_disc(point, None, _SIDE_COLOURS[side], 0.16))
    for pack, wait in zip(state.board.health_packs, state.pack_waits, strict=True):
        if not wait:
            shapes.append(_disc(pack, _HEALTH_COLOUR, _HEALTH_COLOUR, 0.04))
            shapes += _cross(pack, 0.16, 0, "#ffffff")
    for trap in state.traps:
        colour = _SIDE_COLOURS[state.units[trap.owner].side]
        shapes += [_disc(trap.area, None, colour, 0.05), *_cross(trap.area, 0.16, 0.16, colour)]
    return shapes


def _ground_mark(board: Board, x: int, y: int, half_cell: int) -> str:
    if board.terrain.piece_under(x, y, half_cell):
        return "#"
    point = board.point
    if point and squared(x - point.x, y - point.y) <= squared(point.radius + half_cell, 0):
        return "o"
    return ":" if any(spawn.piece_around(x, y) for spawn in board.spawns) else " "


def _grid(state: ArenaState) -> list[str]:
    """Characters are half as wide as they are tall, so a row has twice a column's inches."""
    board = state.board
    scale = max(ceil(2 * board.width / _COLUMNS / INCH), ceil(board.height / _ROWS / INCH))
    tall, wide = scale * INCH, scale * INCH // 2
    cells = [
        [
            _ground_mark(board, x + wide // 2, y + tall // 2, wide // 2)
            for x in range(0, board.width, wide)
        ]
        for y in range(0, board.height, tall)
    ]
    packs = zip(board.health_packs, state.pack_waits, strict=True)
    marks = [(pack, "." if wait else "+") for pack, wait in packs]
    marks += [(trap.area, "x" if state.units[trap.owner].side else "X") for trap in state.traps]
    for circle, mark in marks:
        cells[min(circle.y, board.height - 1) // tall][min(circle.x, board.width - 1) // wide] = (
            mark
        )
    for unit in (unit for unit in state.units if unit.on_table):
        row, tag = cells[unit.y // tall], _tag(unit)
        start = max(min(round(unit.x / wide) - 1, len(row) - len(tag)), 0)
        row[start : start + len(tag)] = tag
    step = _RULER_STEP * scale
    ruler = "".join(f"{x:<{2 * _RULER_STEP}}" for x in range(0, board.width // INCH + 1, step))
    border = f"    +{'-' * len(cells[0])}+"
    rows = [f"{number * scale:>3} |{''.join(row)}|" for number, row in enumerate(cells)]
    return [f"     {ruler}".rstrip(), border, *rows, border]


def _unit_line(state: ArenaState, unit: Unit) -> str:
    where = point_text(unit.x, unit.y) if unit.on_table else ""
    kind = unit.kind
    reach = "any" if kind.attack.range == ANY_RANGE else length_text(kind.attack.range)
    card = f"move {length_text(kind.walk.distance)}, range {reach}, {kind.attack.dice}d"
    start, health = f"{_tag(unit):<4}{unit.id:<15}", f"{unit.health}/{kind.health}"
    if not unit.picked:
        abilities = ", ".join(WORDING[ability.key].name for ability in kind.abilities)
        return f"{start} {kind.health:>3} health  {card:<23} {abilities}".rstrip()
    return f"{start} {where:<12}{health:>6}  {card:<23} {status(state, unit)}".rstrip()


def _is_listed(state: ArenaState, unit: Unit) -> bool:
    """A27: units that were not picked take no part, and only the picking side's can still be."""
    if state.is_drafting():
        return not unit.kind.is_built and (unit.picked or unit.side == state.turn)
    return unit.picked


def _objective_lines(state: ArenaState) -> list[str]:
    """Exactly where the point, the health packs and the traps are, and how the sides stand."""
    board, lines = state.board, []
    if board.point:
        where, radius = point_text(board.point.x, board.point.y), length_text(board.point.radius)
        lines.append(f"o   the point at {where}, radius {radius}")
    for pack, wait in zip(board.health_packs, state.pack_waits, strict=True):
        away = f", back in turn {state.turns_begun + wait}" if wait else ""
        lines.append(f"{'.' if wait else '+'}   health pack at {point_text(pack.x, pack.y)}{away}")
    for trap in state.traps:
        owner, area = state.units[trap.owner], trap.area
        where = f"{point_text(area.x, area.y)}, radius {length_text(area.radius)}"
        lines.append(f"{'x' if owner.side else 'X'}   {owner.id}'s trap at {where}")
    if board.point and not state.is_deploying() and state.result is None:
        captures, holder = state.mode.standings(state)[:2]
        lines += [f"Turn {state.turns_begun} of {state.mode.turn_limit}. {captures}", holder]
    return lines


class ArenaDrawing:
    def picture(self, position: State) -> Picture:
        state = arena_state(position)
        board = state.board
        width, height = point_in_inches(board.width, board.height)
        ground: list[Shape] = [
            Polygon(((0, 0), (width, 0), (width, height), (0, height)), "#ecd7ab", "#8a6b43", 0.1)
        ]
        for side, spawn in enumerate(board.spawns):
            area = _outline(spawn.pieces[0])
            ground.append(Polygon(area, _SPAWN_COLOURS[side], _SIDE_COLOURS[side], 0.06))
        if board.point:
            ground.append(_disc(board.point, *_POINT_COLOURS, 0.08))
        for pack in board.health_packs:
            ground.append(_disc(pack, "#ffffff", _HEALTH_COLOUR, 0.04))
            ground += _cross(pack, 0.16, 0, _SPAWN_COLOURS[1])
        ground += [
            Polygon(_outline(each), "#96744c", "#4a3520", 0.06) for each in board.terrain.pieces
        ]
        standing = (unit for unit in state.units if unit.on_table)
        pieces = [shape for unit in standing for shape in _token(unit, inches(board.radius))]
        return Picture(width, height, tuple(ground), (*_markers(state), *pieces))

    def text(self, position: State) -> str:
        state = arena_state(position)
        key = "Inches from the top left.  # terrain  : spawn area  capitals are RED"
        units = [_unit_line(state, unit) for unit in state.units if _is_listed(state, unit)]
        legend = [key, *_objective_lines(state)]
        return "\n".join([*_grid(state), *legend, "", *units, _RULEBOOK_NOTE, "", prompt(state)])

    def notation(self) -> list[tuple[str, str]]:
        return [
            ("pick red-medic", "draft a unit, in a game with a draft"),
            ("place red-scout 3,9", "deploy a unit in its spawn area; points are x,y in inches"),
            ("move red-scout 10,4 12.5,6", "move, giving each corner of the path after its start"),
            ("jump red-soldier 10,4", "move over terrain by Rocket Jump"),
            ("attack red-heavy blu-scout", "attack an enemy in range and in sight"),
            ("attack red-sniper blu-scout steady", "attack better, and give up the move"),
            ("attack red-pyro", "flame every enemy in reach, or name some"),
            ("heal red-medic red-heavy", "heal an ally, in place of an attack"),
            ("trap red-demoman 9,6", "lay a trap, in place of an attack"),
            ("build red-engineer 7,8", "set down the sentry, in place of an attack"),
            ("fire", "take the Heavy's shot at a moving enemy"),
            ("pass", "keep that shot for a later mover"),
            ("roll 6 3", "the dice that are due"),
            ("end", "finish your side's turn"),
        ]


DRAWING: Drawing = ArenaDrawing()
