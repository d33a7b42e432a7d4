"""What never changes in a game, and what a position looks like."""

from collections.abc import Iterable

from fireteam.engine.protocols.previews import PackValues
from fireteam.games.strike_teams.content.game_config import source_of
from fireteam.games.strike_teams.content.maps import square_pair
from fireteam.games.strike_teams.previews.briefings import briefing_of
from fireteam.games.strike_teams.previews.card_sentences import (
    object_sentences,
)
from fireteam.games.strike_teams.previews.character_cards import character_in_play
from fireteam.games.strike_teams.previews.glossary import GLOSSARY
from fireteam.games.strike_teams.previews.marker_views import markers_in
from fireteam.games.strike_teams.previews.messages import (
    CharacterView,
    FigureView,
    Scene,
    View,
)
from fireteam.games.strike_teams.previews.narration import prompt, score_lines, status_of
from fireteam.games.strike_teams.previews.shots import shot_of
from fireteam.games.strike_teams.previews.status import game_status, objective_texts
from fireteam.games.strike_teams.rules.combat import hit_of
from fireteam.games.strike_teams.rules.config import SIDES, Character, Figure
from fireteam.games.strike_teams.rules.payment import is_full, is_ready
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.rules.state import StrikeState


def _names(squares: Iterable[int]) -> list[str]:
    return [square_name(square) for square in sorted(squares)]


def _pairs(pairs: Iterable[tuple[int, int]]) -> list[tuple[str, str]]:
    return [(square_name(first), square_name(second)) for first, second in pairs]


def scene_of(state: StrikeState, pack: PackValues) -> Scene:
    board, source = state.config.board, source_of(state.config)
    stages = range(len(state.config.stages))
    scene: Scene = {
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
        "characters": [
            character_in_play(pack, state.config, each) for each in state.config.characters
        ],
        "briefings": [briefing_of(state.config, stage) for stage in stages],
        "objectives": [objective_texts(state.config, stage) for stage in stages],
        "materials": {
            each.id: {"name": each.name, "sentences": object_sentences(pack, each)}
            for each in dict.fromkeys(thing.material for thing in board.objects.values())
        },
        "glossary": GLOSSARY,
    }
    if state.config.respawn_at_any_time:
        scene["interruption"] = "Respawning in the Heroes' turn"
    return scene


def view_of(state: StrikeState) -> View:
    config = state.config
    pending = state.pending_hit() if state.result is None else None
    return {
        "prompt": prompt(state),
        "result": score_lines(state),
        "status": game_status(state),
        "command": dict(zip(SIDES, state.command, strict=True)),
        "characters": {each.id: _character(state, each) for each in config.characters},
        "figures": {
            figure.id: _figure(state, figure)
            for figure in config.figures
            if state.is_on_map(figure)
        },
        "spawns": _names(state.spawns),
        "rubble": _names(state.rubble),
        "markers": list(markers_in(state)),
        "incoming": shot_of(state, hit_of(state, pending)) if pending else None,
    }


def _character(state: StrikeState, character: Character) -> CharacterView:
    paid = [*character.powers, *character.reactions]
    return {
        "ap": state.ap[character.index],
        "status": status_of(state, character),
        "spent": [each.id for each in (*paid, *character.triggered) if not is_ready(state, each)],
        "dearer": [each.id for each in paid if is_full(state, character.figures[0], each)],
    }


def _figure(state: StrikeState, figure: Figure) -> FigureView:
    square = square_name(state.square_of(figure))
    view: FigureView = {
        "square": square,
        "wounds": state.wounds[figure.index],
        "note": "",
        "is_stunned": state.is_stunned(figure),
    }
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
