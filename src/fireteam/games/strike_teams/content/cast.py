"""From a pack's characters and cards to the scenario that the rules play."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from fireteam.games.strike_teams.content import models
from fireteam.games.strike_teams.content.faces import objective_title
from fireteam.games.strike_teams.content.maps import board_of
from fireteam.games.strike_teams.rules.powers import PRIMARY_ATTACK_COST
from fireteam.games.strike_teams.rules.scenario import (
    SIDES,
    AreaEffect,
    AttackEffect,
    Character,
    Defense,
    Figure,
    HealEffect,
    MoveEffect,
    Objective,
    Power,
    Reaction,
    Scenario,
    Stage,
)


@dataclass(frozen=True)
class Source:
    """The map, mission and house rules that one game takes from its pack or game file."""

    pack: models.StrikePack
    plan: models.Map
    mission_id: str
    options: models.Options

    @property
    def mission(self) -> models.Mission:
        return self.pack.missions[self.mission_id]


def source_of(scenario: Scenario) -> Source:
    assert isinstance(scenario.source, Source)
    return scenario.source


def cast_of(pack: models.StrikePack, mission: models.Mission) -> dict[str, models.Character]:
    """The characters who take part, in the pack's order."""
    chosen = pack.characters if mission.characters is None else mission.characters
    return {ident: each for ident, each in pack.characters.items() if ident in chosen}


def cards_of(pack: models.StrikePack, owner: str) -> dict[str, models.Card]:
    return {ident: card for ident, card in pack.cards.items() if card.owner == owner}


def figures_of(ident: str, character: models.Character) -> dict[str, str]:
    """The display name of each of the character's figures, by id."""
    if character.role != "henchmen":
        return {ident: character.name}
    name = character.figure_name or character.name
    return {f"{ident}-{n}": f"{name} {n}" for n in range(1, character.figures + 1)}


def scenario_of(source: Source) -> Scenario:
    pack, options = source.pack, source.options
    bits = (1 << place for place in count())
    places = count()
    characters = []
    abilities: dict[str, str] = {}
    for index, (ident, sheet) in enumerate(cast_of(pack, source.mission).items()):
        cards = cards_of(pack, ident)
        character = _character(index, ident, sheet, cards, bits)
        for figure, name in figures_of(ident, sheet).items():
            character.figures.append(Figure(next(places), figure, name, character))
        characters.append(character)
        abilities |= {card_id: card.name for card_id, card in cards.items()}
        abilities |= {reaction.id: reaction.name for reaction in character.reactions}
    names = {
        **abilities,
        **{ident: kind.name for ident, kind in pack.objects.items()},
        **{each.id: each.name for each in characters},
        **{figure.id: figure.name for each in characters for figure in each.figures},
        **{side: side.title() for side in SIDES},
    }
    return Scenario(
        board_of(source.plan, pack, options.wall_corners_block),
        characters,
        [_stage(pack, stage) for stage in source.mission.stages],
        names,
        abilities,
        options.cards_ready_at_activation,
        options.respawn_between_activations,
        source,
    )


def _stage(pack: models.StrikePack, stage: models.Stage) -> Stage:
    objectives = [
        Objective(
            objective_title(pack, each),
            each.kind,
            each.target or "",
            [each.heroes, each.mastermind],
        )
        for each in stage.objectives
    ]
    return Stage(stage.name, stage.rounds, objectives)


def _character(
    index: int,
    ident: str,
    sheet: models.Character,
    cards: dict[str, models.Card],
    bits: Iterator[int],
) -> Character:
    """S19, S33: continuous cards are folded in here, once."""
    continuous = {key: card for key, card in cards.items() if card.timing == "continuous"}
    defenses = {key: card.defend for key, card in continuous.items() if card.defend}
    modifiers = {key: card.modify for key, card in continuous.items() if card.modify}
    bonus = models.Modify.model_construct(
        None,
        **{
            field: sum(getattr(each, field) for each in modifiers.values())
            for field in models.Modify.model_fields
        },
    )
    powers = [Power("", sheet.attack.name, PRIMARY_ATTACK_COST, 0, _attack(sheet.attack, bonus))]
    reactions = []
    if own := sheet.reaction:
        reactions.append(Reaction(own.id, own.name, own.cost, 0, _defense(own)))
    for key, card in cards.items():
        if card.timing == "action":
            powers.append(_power(key, card, next(bits), bonus))
        elif card.timing == "reaction" and card.defend:
            reactions.append(Reaction(key, card.name, card.cost, next(bits), _defense(card.defend)))
    return Character(
        index,
        ident,
        sheet.name,
        sheet.role,
        sheet.income + bonus.income,
        sheet.health + bonus.health,
        _defense(*defenses.values()),
        powers,
        reactions,
        list(defenses),
        list(modifiers),
    )


def _defense(*parts: models.Defend) -> Defense:
    return Defense(sum(part.armor for part in parts), sum(part.dodge for part in parts))


def _attack(attack: models.Attack, bonus: models.Modify) -> AttackEffect:
    farthest = attack.range + bonus.range if attack.reach == "ranged" else 1
    ignores = Defense(attack.ignores.armor, attack.ignores.dodge, attack.ignores.obstruction)
    return AttackEffect(attack.strength + bonus.strength, farthest, ignores)


def _power(ident: str, card: models.Card, bit: int, bonus: models.Modify) -> Power:
    attack, area, move, heal = card.attack, card.area, card.move, card.heal
    return Power(
        ident,
        card.name,
        card.cost,
        bit,
        attack=_attack(attack, bonus) if attack else None,
        area=AreaEffect(area.strength + bonus.strength, area.radius) if area else None,
        push=card.push.squares if card.push else 0,
        move=MoveEffect(move.squares, move.straight, move.through_enemies) if move else None,
        heal=HealEffect(heal.wounds, heal.range) if heal else None,
    )
