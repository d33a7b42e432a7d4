"""The Strike Teams board outside the browser: plain shapes, and plain text."""

from collections.abc import Iterator

from fireteam.drawing.picture import Disc, Label, Picture, Point, Polygon, Segment, Shape
from fireteam.engine.protocols.drawing import Drawing
from fireteam.engine.state import State
from fireteam.games.strike_teams.board_tokens import (
    STUN_COLOUR,
    TOKEN_COLOURS,
    BoardToken,
    board_tokens,
)
from fireteam.games.strike_teams.content.card_text import colour_of
from fireteam.games.strike_teams.content.game_config import source_of
from fireteam.games.strike_teams.previews.narration import prompt, score_lines, status_of
from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.config import HEROES, SIDES, Character, Figure, GameConfig
from fireteam.games.strike_teams.rules.marker_objectives import CASE, case_of
from fireteam.games.strike_teams.rules.payment import ability_cost, is_full, is_ready
from fireteam.games.strike_teams.rules.squares import (
    NOWHERE,
    ROW,
    centre,
    column_name,
    square_at,
    square_name,
)
from fireteam.games.strike_teams.rules.state import StrikeState, as_strike

_INK, _FLOOR, _GRID, _SOLID = "#1c2230", "#e6dfcf", "#c4bba6", "#4a5162"
_HEXAGON = ((-0.22, -0.38), (0.22, -0.38), (0.44, 0.0), (0.22, 0.38), (-0.22, 0.38), (-0.44, 0.0))
_VALUES_NOTE = "Not every value is the rulebook's; `fireteam pack show` marks which are ours."
_NOTATION = [
    ("activate cap", "start an activation with income"),
    ("activate cap rest", "start it by resting instead"),
    ("move cap b2 c3", "advance, naming each square entered"),
    ("attack hydra-1 cap", "primary attack on a figure"),
    ("attack iron-man c3", "primary attack on the object in a square"),
    ("use cap hurl-shield hydra-2", "a card, `run` or `march`, with its square or target"),
    ("react dodge", "answer an attack with a reaction"),
    ("pass", "decline to react, or to respawn"),
    ("destroy cap d4", "remove an adjacent white spawn point"),
    ("free cap c4", "free a captive"),
    ("respawn hydra-2 f4", "bring a defeated figure back"),
    ("end", "finish the activation"),
    ("move cap b2 cp=1", "end any step with cp=N to pay that much from the dial"),
]


def short_labels(config: GameConfig) -> list[str]:
    """By figure: a different label of up to three characters."""
    found: list[str] = []
    for figure in config.figures:
        letters = figure.character.id.replace("-", "").upper()
        number = figure.id.rpartition("-")[2] if figure.character.is_group else ""
        label = letters[0] + number if number else letters[:3]
        found.append(label if label not in found else f"@{figure.index + 1}")
    return found


def _around(square: int, corners: tuple[Point, ...]) -> tuple[Point, ...]:
    x, y = centre(square)
    return tuple((x + across, y + down) for across, down in corners)


def _box(square: int, half: float) -> tuple[Point, ...]:
    return _around(square, ((-half, -half), (half, -half), (half, half), (-half, half)))


def _map_shapes(state: StrikeState) -> Iterator[Shape]:
    board = state.config.board
    for square in filter(board.holds, range(board.size)):
        solid = square in board.solid
        yield Polygon(_box(square, 0.5), _SOLID if solid else _FLOOR, _SOLID if solid else _GRID)
    for square in board.control:
        diamond = _around(square, ((0, -0.46), (0.46, 0), (0, 0.46), (-0.46, 0)))
        yield Polygon(diamond, "#ffc233", _INK)
    for fill, points in (("#49c16d", board.green), ("#ffffff", state.spawns)):
        yield from (Disc(centre(square), 0.46, fill, _INK) for square in points)
    for square, each in board.objects.items():
        if square not in state.rubble:
            material = each.material
            yield Polygon(_box(square, 0.38), "#c98f4a", _INK)
            yield Label(centre(square), f"{material.name[0]}{material.strength}", _INK, 0.36)
    for first, second in board.walls:
        top_left, top_right, _, bottom_left = _box(second, 0.5)
        yield Segment(top_left, top_right if second - first == ROW else bottom_left, _INK, 0.14)


def _figure_shapes(state: StrikeState) -> Iterator[Shape]:
    sheets = source_of(state.config).pack.characters
    for figure, label in zip(state.config.figures, short_labels(state.config), strict=True):
        square = state.square_of(figure)
        if square == NOWHERE:
            continue
        colour = colour_of(sheets[figure.character.id])
        if figure.side == HEROES:
            yield Disc(centre(square), 0.4, colour, _INK)
        else:
            yield Polygon(_around(square, _HEXAGON), colour, _INK)
        yield Label(centre(square), label, "#ffffff", 0.28)
        if wounds := state.wounds[figure.index]:
            yield from _badge(square, (0.3, -0.3), str(wounds), "#b01e17")
        if state.is_stunned(figure):
            yield from _badge(square, (-0.3, -0.3), "Z", STUN_COLOUR)
        if case_of(state, figure):
            yield from _badge(square, (0.3, 0.3), "$", TOKEN_COLOURS[CASE])


def _badge(square: int, offset: Point, sign: str, colour: str, size: float = 1) -> Iterator[Shape]:
    (middle,) = _around(square, (offset,))
    yield Disc(middle, 0.18 * size, colour, "#ffffff")
    yield Label(middle, sign, "#ffffff", 0.22 * size)


def _token_shapes(state: StrikeState) -> Iterator[Shape]:
    """A token has its square to itself if it can, and otherwise lies along the bottom edge."""
    for square, tokens in _tokens_by_square(state).items():
        is_shared = len(tokens) > 1 or state.figure_at(square) or state.has_object(square)
        for place, token in enumerate(tokens[:3]):
            offset = (0.3 * place - 0.3, 0.3) if is_shared else (0, 0)
            yield from _badge(square, offset, token.sign, token.colour, 1 if is_shared else 1.7)


def _tokens_by_square(state: StrikeState) -> dict[int, list[BoardToken]]:
    found: dict[int, list[BoardToken]] = {}
    for token in board_tokens(state):
        found.setdefault(token.square, []).append(token)
    return found


def _token_lines(state: StrikeState) -> Iterator[str]:
    """Every token's square, as a figure or another token may hide it on the board."""
    squares: dict[str, list[str]] = {}
    for token in board_tokens(state):
        squares.setdefault(f"{token.cell} {token.name}", []).append(square_name(token.square))
    yield from (f"{kind}: {', '.join(names)}" for kind, names in squares.items())


def _cell(
    state: StrikeState, square: int, labels: list[str], tokens: dict[int, list[BoardToken]]
) -> str:
    board = state.config.board
    if figure := state.figure_at(square):
        return labels[figure.index].center(3)
    if square in tokens:
        return tokens[square][0].cell
    if state.object_strength(square):
        return f"[{source_of(state.config).pack.objects[board.objects[square].material.id].symbol}]"
    kinds = (
        (board.solid, "###"),
        (board.green, "(G)"),
        (state.spawns, "(W)"),
        (board.control, "<X>"),
        (state.rubble, " : "),
    )
    return next((cell for squares, cell in kinds if square in squares), " . ")


def _grid(state: StrikeState, labels: list[str]) -> Iterator[str]:
    board: Board = state.config.board
    walls, tokens = set(board.walls), _tokens_by_square(state)
    yield "    " + " ".join(column_name(x).center(3) for x in range(board.width))
    yield (border := f"   +{'-' * (4 * board.width - 1)}+")
    for y in range(board.height):
        row = [square_at(x, y) for x in range(board.width)]
        cells = [
            _cell(state, at, labels, tokens) + ("|" if (at, at + 1) in walls else " ") for at in row
        ]
        yield f"{y + 1:>2} |{''.join(cells)[:-1]}|"
        if y + 1 < board.height:
            yield f"   |{' '.join('---' if (at, at + ROW) in walls else '   ' for at in row)}|"
    yield border


def _legend(state: StrikeState) -> str:
    board, kinds = state.config.board, source_of(state.config).pack.objects
    used = {each.material.id for each in board.objects.values()}
    parts = [
        f"[{kind.symbol}] {kind.name} {kind.strength}" for i, kind in kinds.items() if i in used
    ]
    parts += ["(G) green point", "(W) white point"]
    parts += ["<X> flag"] if board.control else []
    return "  ".join([*parts, *([": rubble"] if state.rubble else []), "| wall"])


def _figure_line(state: StrikeState, figure: Figure, label: str) -> str:
    square = state.square_of(figure)
    if square == NOWHERE:
        return f"    {label:<3} {figure.id} is defeated"
    point = " (on a white point)" if square in state.spawns else ""
    most = figure.character.health
    health = f"{most - state.wounds[figure.index]}/{most} health"
    marks = ", stunned" * state.is_stunned(figure) + ", has a case" * bool(case_of(state, figure))
    return f"    {label:<3} {figure.id} on {square_name(square)}{point}, {health}{marks}"


def _card_note(state: StrikeState, character: Character, card: Ability) -> str:
    """Its cost now, or why it has none. A group's cards have no wound slots."""
    figure = character.figures[0]
    if not is_ready(state, card) or (
        card.is_run and not character.is_group and state.ran & figure.bit
    ):
        return "spent"
    if card.when is not None:
        return f"when {card.when.value}"
    return f"{ability_cost(state, figure, card)}{', full' * is_full(state, figure, card)}"


def _character_line(state: StrikeState, character: Character) -> str:
    abilities = [*character.powers[1:], *character.reactions, *character.triggered]
    cards = [f"{each.id} ({_card_note(state, character, each)})" for each in abilities]
    if is_full(state, character.figures[0], primary := character.powers[0]):
        cards.insert(0, f"attack ({_card_note(state, character, primary)})")
    standing = f"{state.ap[character.index]} AP, {status_of(state, character)}"
    return f"  {character.name}: {'; '.join([standing, *([', '.join(cards)] if cards else [])])}"


def _status_lines(state: StrikeState, labels: list[str]) -> Iterator[str]:
    for side, team in enumerate(state.config.characters_by_side):
        yield f"{SIDES[side].title()}: {state.command[side]} CP"
        for character in team:
            yield _character_line(state, character)
            yield from (_figure_line(state, each, labels[each.index]) for each in character.figures)


class _Drawing:
    def picture(self, position: State) -> Picture:
        state = as_strike(position)
        board = state.config.board
        return Picture(
            int(board.width),
            int(board.height),
            tuple(_map_shapes(state)),
            (*_figure_shapes(state), *_token_shapes(state)),
        )

    def text(self, position: State) -> str:
        state = as_strike(position)
        labels = short_labels(state.config)
        below = [
            *_status_lines(state, labels),
            _VALUES_NOTE,
            "",
            *score_lines(state),
            prompt(state),
        ]
        board = [*_grid(state, labels), _legend(state), *_token_lines(state)]
        return "\n".join(line.rstrip() for line in [*board, "", *below])

    def notation(self) -> list[tuple[str, str]]:
        return list(_NOTATION)


DRAWING: Drawing = _Drawing()
