"""The map and the unit cards, with each value marked as the rulebook's or not."""

from fireteam.engine.protocols.previews import PackValues
from fireteam.games.arena.content.cards import ability_texts
from fireteam.games.arena.content.classes import Class
from fireteam.games.arena.previews.board_messages import ClassCard, Phrase, RosterUnit, Scene
from fireteam.games.arena.previews.briefing import (
    briefing,
    draft_text,
    health_pack_text,
    point_text,
)
from fireteam.games.arena.previews.card_sentences import (
    SPAWN_AREA,
    TERRAIN,
    ability_sentences,
    main_numbers,
    summary,
)
from fireteam.games.arena.rules.classes import UnitClass
from fireteam.games.arena.rules.config import SIDES, RosterEntry
from fireteam.games.arena.rules.lengths import inches, path_in_inches, point_in_inches
from fireteam.games.arena.rules.state import ArenaState
from fireteam.games.arena.rules.wording import WORDING


def scene(state: ArenaState, pack: PackValues) -> Scene:
    board, roster = state.board, state.config.roster
    shown: Scene = {
        "size": point_in_inches(board.width, board.height),
        "radius": inches(board.radius),
        "terrain": [path_in_inches(piece.corners) for piece in board.terrain.pieces],
        "spawns": {
            SIDES[n]: path_in_inches(area.pieces[0].corners) for n, area in enumerate(board.spawns)
        },
        "cards": {entry.kind.key: _card(pack, entry.kind) for entry in roster},
        "roster": [_roster_entry(entry, roster) for entry in roster],
        "terrain_text": TERRAIN,
        "spawn_text": SPAWN_AREA,
        "briefings": [briefing(state)],
    }
    if board.point is not None:
        shown["point"] = {
            "at": point_in_inches(board.point.x, board.point.y),
            "radius": inches(board.point.radius),
            "captures_to_win": state.mode.captures_to_win,
            "text": point_text(state),
        }
    if board.health_packs:
        shown["health_packs"] = [point_in_inches(each.x, each.y) for each in board.health_packs]
        shown["health_pack_text"] = health_pack_text(state)
    if state.config.draft:
        shown["draft_text"] = draft_text(state)
    return shown


def _roster_entry(entry: RosterEntry, roster: list[RosterEntry]) -> RosterUnit:
    peers = [each for each in roster if each.kind is entry.kind and each.side == entry.side]
    number = entry.number if len(peers) > 1 else 0
    return {"id": entry.id, "side": SIDES[entry.side], "card": entry.kind.key, "number": number}


def _card(pack: PackValues, kind: UnitClass) -> ClassCard:
    card: Class = pack.values.classes[kind.key]

    def phrase(text: str, key: str) -> Phrase:
        from_rulebook = bool(key) and pack.from_rulebook(f"classes.{kind.key}.{key}")
        return {"text": text, "rulebook": from_rulebook}

    shown: ClassCard = {
        "name": card.name,
        "health": card.health,
        "range": None if card.range == "any" else card.range,
        "summary": [phrase(*piece) for piece in summary(card)],
        "traits": [
            {
                "key": key,
                "name": WORDING[key].name,
                "rule": WORDING[key].rule,
                "words": [phrase(*piece) for piece in pieces],
            }
            for key, pieces in ability_texts(card, ability_sentences(card))
        ],
        "numbers": main_numbers(card),
        "is_built": kind.is_built,
    }
    if kind.build is not None:
        shown["builds"] = kind.build.unit
    if kind.can_cloak:
        shown["cloak_range"] = inches(kind.cloak_range)
    return shown
