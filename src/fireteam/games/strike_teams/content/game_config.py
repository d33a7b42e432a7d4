"""From a pack's characters, cards and mission to the `GameConfig` that the rules play."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from fireteam.files.validation import Model
from fireteam.games.strike_teams.content import models
from fireteam.games.strike_teams.content.cards import ActionCard, Modify
from fireteam.games.strike_teams.content.maps import board_of
from fireteam.games.strike_teams.content.objectives import objective_rule
from fireteam.games.strike_teams.rules.abilities import Ability, AbilityTiming, MoveValues, Trigger
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.config import SIDES, Character, Figure, GameConfig, Stage
from fireteam.games.strike_teams.rules.effects import MoveEffect
from fireteam.games.strike_teams.rules.powers import PRIMARY_ATTACK_COST


@dataclass(frozen=True)
class ConfigSource:
    """The map, mission and house rules that one game takes from its pack or game file."""

    pack: models.StrikePack
    layout: models.Map
    mission_id: str
    options: models.Options

    @property
    def mission(self) -> models.Mission:
        return self.pack.missions[self.mission_id]


def source_of(config: GameConfig) -> ConfigSource:
    assert isinstance(config.source, ConfigSource)
    return config.source


def figures_of(ident: str, character: models.CharacterCard) -> dict[str, str]:
    """The display name of each of the character's figures, by id."""
    if character.role != "henchmen":
        return {ident: character.name}
    name = character.figure_name or character.name
    return {f"{ident}-{n}": f"{name} {n}" for n in range(1, character.figures + 1)}


def config_of(source: ConfigSource) -> GameConfig:
    pack, options = source.pack, source.options
    card_bits = (1 << place for place in count())
    figure_indices = count()
    characters = []
    abilities: dict[str, str] = {}
    for index, (ident, printed) in enumerate(pack.characters_in(source.mission).items()):
        cards = pack.cards_of(ident, source.mission)
        loadout = source.mission.loadout_of(ident)
        character = _character(index, ident, printed, cards, loadout, card_bits)
        for figure, name in figures_of(ident, printed).items():
            character.figures.append(Figure(next(figure_indices), figure, name, character))
        characters.append(character)
        abilities |= {card_id: card.name for card_id, card in cards.items()}
        abilities |= {reaction.id: reaction.name for reaction in character.reactions}
        abilities |= {power.id: power.name for power in character.powers if power.is_run}
    names = {
        **abilities,
        **{ident: kind.name for ident, kind in pack.objects.items()},
        **{each.id: each.name for each in characters},
        **{figure.id: figure.name for each in characters for figure in each.figures},
        **{side: side.title() for side in SIDES},
    }
    stages = [
        Stage(stage.name, stage.rounds, [objective_rule(pack, each) for each in stage.objectives])
        for stage in source.mission.stages
    ]
    board = board_of(source.layout, pack, options.wall_corners_block)
    head_start = source.mission.head_start or models.HeadStart()
    return GameConfig(
        board,
        characters,
        stages,
        names,
        abilities,
        options.cards_ready_at_activation,
        options.respawn_between_activations,
        options.respawn_at_any_time,
        options.mastermind_wins_ties,
        [head_start.heroes, head_start.mastermind],
        source,
        lambda: _values_in_play(source, board),
    )


def _character(
    index: int,
    ident: str,
    printed: models.CharacterCard,
    cards: dict[str, ActionCard],
    loadout: list[str] | None,
    bits: Iterator[int],
) -> Character:
    """S33: what her continuous cards modify is added here, once."""
    modifiers = [card.modify for card in cards.values() if card.modify]
    totals = {key: sum(getattr(each, key) for each in modifiers) for key in Modify.model_fields}
    bonus = Modify.model_construct(None, **totals)
    own = _own_abilities(printed, bonus)
    held = [_card_ability(key, card, bonus, bits) for key, card in cards.items()]
    income, health = printed.income + bonus.income, printed.health + bonus.health
    if printed.role != "henchmen":
        for ability in held:
            ability.slots = cards[ability.id].slots
        place = loadout.index(models.CHARACTER_CARD) if loadout else 0
        health = _stack_slots(held, place, own, health)
    return Character(index, ident, printed.name, printed.role, income, health, own + held)


def _own_abilities(printed: models.CharacterCard, bonus: Modify) -> list[Ability]:
    """Those on the Character Card, the primary attack first."""
    attack = [printed.attack.rule(None, bonus)]
    abilities = [
        Ability("", printed.attack.name, AbilityTiming.ACTION, PRIMARY_ATTACK_COST, 0, attack)
    ]
    if own := printed.reaction:
        defend = [own.rule(None, bonus)]
        abilities.append(Ability(own.id, own.name, AbilityTiming.REACTION, own.cost, 0, defend))
    for key, action in printed.movement_actions().items():
        move = MoveEffect(MoveValues(action.squares, False, False, avoids_penalties=True))
        ability = Ability(key, key.title(), AbilityTiming.ACTION, action.cost, 0, [move])
        ability.is_run, ability.is_march = True, key == "march"
        abilities.append(ability)
    return abilities


def _card_ability(key: str, card: ActionCard, bonus: Modify, bits: Iterator[int]) -> Ability:
    timing = AbilityTiming(card.timing)
    bit = 0 if timing is AbilityTiming.CONTINUOUS else next(bits)
    effects = [effect.rule(card, bonus) for effect in card.effects().values()]
    ability = Ability(key, card.name, timing, card.cost, bit, effects)
    ability.when = Trigger(card.when) if card.when else None
    return ability


def _stack_slots(held: list[Ability], place: int, own: list[Ability], own_slots: int) -> int:
    """S36: note the wounds at which each card is full, and return her health.

    Wounds fill the cards in order, and the Character Card comes at `place` among them.
    """
    cards = [([card], card.slots) for card in held]
    cards.insert(place, (own, own_slots))
    wounds = 0
    for abilities, slots in cards:
        wounds += slots
        for ability in abilities if slots else ():
            ability.full_at = wounds
    return wounds


def _values_in_play(source: ConfigSource, board: Board) -> object:
    """All that play depends on, as JSON values. What has an order that matters is in a list."""
    pack, mission = source.pack, source.mission
    characters = [
        [
            ident,
            _values(printed),
            [[key, _values(card)] for key, card in pack.cards_of(ident, mission).items()],
        ]
        for ident, printed in pack.characters_in(source.mission).items()
    ]
    objects = [[at, each.material.id, each.material.strength] for at, each in board.objects.items()]
    points = [board.green, board.white, board.control]
    layout = [board.width, board.height, sorted(board.solid), board.walls, objects, points]
    stages = [_values(stage) for stage in source.mission.stages]
    values = [layout, characters, stages, _values(source.options)]
    if mission.loadouts or mission.head_start:
        loadouts = [mission.loadout_of(ident) for ident in pack.characters_in(mission)]
        values += [loadouts, _values(mission.head_start or models.HeadStart())]
    return values


def _values(model: Model) -> object:
    """Without titles, colours and who holds a card. Adding a key with a default changes nothing."""
    unread: dict[str, Any] = {"attack": {"name"}, "reaction": {"name"}}
    unread |= dict.fromkeys(
        ["name", "figure_name", "emblem", "colour", "owner", "shared_with"], True
    )
    unread |= dict.fromkeys(["description", "build", "level"], True)
    return model.model_dump(exclude=unread, exclude_defaults=True)
