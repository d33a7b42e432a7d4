"""What never changes in a game, and what a position looks like."""

from collections.abc import Iterable

from fireteam.engine.protocols.previews import PackValues
from fireteam.games.strike_teams.content.game_config import source_of
from fireteam.games.strike_teams.content.maps import square_pair
from fireteam.games.strike_teams.previews.card_sentences import (
    GLOSSARY,
    object_sentences,
)
from fireteam.games.strike_teams.previews.character_cards import character_in_play
from fireteam.games.strike_teams.previews.messages import (
    FigureView,
    Scene,
    View,
)
from fireteam.games.strike_teams.previews.narration import prompt, score_lines, status_of
from fireteam.games.strike_teams.previews.outcomes import shot_of
from fireteam.games.strike_teams.previews.status import briefing_of, game_status, objective_texts
from fireteam.games.strike_teams.rules.combat import hit_of
from fireteam.games.strike_teams.rules.config import SIDES, Figure
from fireteam.games.strike_teams.rules.payment import is_ready
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.rules.state import StrikeState


def _names(squares: Iterable[int]) -> list[str]:
    return [square_name(square) for square in sorted(squares)]


def _pairs(pairs: Iterable[tuple[int, int]]) -> list[tuple[str, str]]:
    return [(square_name(first), square_name(second)) for first, second in pairs]


def scene_of(state: StrikeState, pack: PackValues) -> Scene:
    board, source = state.config.board, source_of(state.config)
    stages = range(len(state.config.stages))
    return {
        "width": board.width,
        "height": board.height,
        "solid": _names(board.solid),
        "walls": _pairs(board.walls),
        "tiles": _pairs(map(square_pair, source.layout.tiles)),
        "objects": {
            square_name(square): {
                "kind": each.material.id,
                "name": each.material.name,
                "strength": each.material.strength,
                "rulebook": pack.from_rulebook(f"objects.{each.material.id}.strength"),
            }
            for square, each in board.objects.items()
        },
        "green": _names(board.green),
        "white": _names(board.white),
        "control": _names(board.control),
        "characters": [character_in_play(pack, each) for each in state.config.characters],
        "briefings": [briefing_of(state.config, stage) for stage in stages],
        "objectives": [objective_texts(state.config, stage) for stage in stages],
        "materials": {
            each.id: {"name": each.name, "sentences": object_sentences(pack, each)}
            for each in dict.fromkeys(thing.material for thing in board.objects.values())
        },
        "glossary": GLOSSARY,
    }


def view_of(state: StrikeState) -> View:
    config = state.config
    pending = state.pending_hit() if state.result is None else None
    return {
        "prompt": prompt(state),
        "result": score_lines(state),
        "status": game_status(state),
        "command": dict(zip(SIDES, state.command, strict=True)),
        "characters": {
            each.id: {
                "ap": state.ap[each.index],
                "status": status_of(state, each),
                "spent": [a.id for a in (*each.powers, *each.reactions) if not is_ready(state, a)],
            }
            for each in config.characters
        },
        "figures": {
            figure.id: _figure(state, figure)
            for figure in config.figures
            if state.is_on_map(figure)
        },
        "spawns": _names(state.spawns),
        "rubble": _names(state.rubble),
        "incoming": shot_of(state, hit_of(state, pending)) if pending else None,
    }


def _figure(state: StrikeState, figure: Figure) -> FigureView:
    square = square_name(state.square_of(figure))
    view: FigureView = {"square": square, "wounds": state.wounds[figure.index], "note": ""}
    active = state.active is figure.character
    if state.protected & figure.bit:
        view["note"] = "safe"
    elif state.respawned & figure.bit:
        view["note"] = "respawned"
    elif active and state.finished & figure.bit:
        view["note"] = "finished"
    elif active and (state.acting is figure or not figure.character.is_group):
        view["note"] = "acting"
    return view
