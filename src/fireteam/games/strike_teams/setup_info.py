"""What `Queries` says of the things that never change in a game: its map, cards and mission."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from immutabledict import immutabledict

from fireteam.games.strike_teams.content.game_config import source_of
from fireteam.games.strike_teams.query_results import (
    AbilityInfo,
    CharacterInfo,
    MapInfo,
    MissionInfo,
    ObjectInfo,
    ObjectiveInfo,
    StageInfo,
)
from fireteam.games.strike_teams.rules.abilities import NEVER_FULL, Ability
from fireteam.games.strike_teams.rules.config import SIDES, Character, GameConfig
from fireteam.games.strike_teams.rules.squares import square_name


def square_names(squares: Iterable[int]) -> tuple[str, ...]:
    return tuple(map(square_name, squares))


def _read_only(values: dict[str, Any]) -> Mapping[str, Any]:
    return immutabledict(
        {key: _read_only(each) if isinstance(each, dict) else each for key, each in values.items()}
    )


@lru_cache(maxsize=8)
def map_info(config: GameConfig) -> MapInfo:
    board = config.board
    objects = {
        each.id: ObjectInfo(each.material.id, each.material.name, each.material.strength)
        for each in board.objects.values()
    }
    return MapInfo(
        board.width,
        board.height,
        square_names(board.floor()),
        frozenset(square_names(board.solid)),
        frozenset((square_name(first), square_name(second)) for first, second in board.walls),
        immutabledict(objects),
        square_names(board.green),
        square_names(board.white),
        square_names(board.control),
    )


@lru_cache(maxsize=8)
def character_infos(config: GameConfig) -> Mapping[str, CharacterInfo]:
    return immutabledict({each.id: _character_info(config, each) for each in config.characters})


def _character_info(config: GameConfig, character: Character) -> CharacterInfo:
    source = source_of(config)
    pack = source.pack
    printed = pack.characters[character.id]
    effects = {
        ident: {key: effect.model_dump() for key, effect in card.effects().items()}
        for ident, card in pack.cards_of(character.id, source.mission).items()
    }
    effects[""] = {"attack": printed.attack.model_dump(exclude={"name"})}
    for key, action in printed.movement_actions().items():
        effects[key] = {"move": action.model_dump(exclude={"cost"})}
    if own := printed.reaction:
        effects[own.id] = {"defend": own.model_dump(exclude={"id", "name", "cost"})}
    cards = {key: _ability_info(each, effects[key]) for key, each in character.abilities.items()}
    return CharacterInfo(
        character.id,
        character.name,
        SIDES[character.side],
        printed.role,
        tuple(figure.id for figure in character.figures),
        character.income,
        character.health,
        character.defense.armor,
        character.defense.dodge,
        cards.pop(""),
        immutabledict(cards),
    )


def _ability_info(ability: Ability, effects: dict[str, Any]) -> AbilityInfo:
    attack, move = ability.attack, ability.move
    return AbilityInfo(
        ability.id or None,
        ability.name,
        ability.timing.value,
        ability.cost,
        attack.strength if attack else 0,
        attack.range if attack else 0,
        move.squares if move else 0,
        ability.defense.armor,
        ability.defense.dodge,
        _read_only(effects),
        ability.when.value if ability.when else None,
        None if ability.full_at == NEVER_FULL else ability.full_at,
    )


@lru_cache(maxsize=8)
def mission_info(config: GameConfig) -> MissionInfo:
    source, board = source_of(config), config.board
    stages = []
    for printed, stage in zip(source.mission.stages, config.stages, strict=True):
        objectives = tuple(
            ObjectiveInfo(
                each.kind,
                each.target,
                each.heroes,
                each.mastermind,
                square_names(
                    rule.squares or rule.squares_to_destroy(board) + rule.squares_to_hold(board)
                ),
                each.exit,
                each.every_round,
            )
            for each, rule in zip(printed.objectives, stage.objectives, strict=True)
        )
        stages.append(StageInfo(stage.name, stage.rounds, objectives))
    head_start = immutabledict(zip(SIDES, config.head_start, strict=True))
    return MissionInfo(source.mission_id, source.mission.name, tuple(stages), head_start)
