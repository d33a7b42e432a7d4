"""The lines printed on Character, Action and Scenario Cards, on screen and on paper.

Each line shows one value, so that it can be marked as the rulebook's or ours.
"""

from collections.abc import Iterator

from fireteam.engine.protocols.workshop import CardLine
from fireteam.games.strike_teams.content import models
from fireteam.games.strike_teams.content.cards import ActionCard, Defend, amounts
from fireteam.games.strike_teams.content.objectives import (
    ObjectiveKind,
    objective_kind,
    objective_title,
)

_TRIGGERS = {
    "activates": "on activating",
    "wounded": "when wounded",
    "defeats": "on defeating an enemy",
}


def colour_of(character: models.CharacterCard) -> str:
    return character.colour or ("#1f5fc4" if character.role == "hero" else "#25713d")


def character_lines(character: models.CharacterCard, key: str) -> Iterator[CardLine]:
    if character.role == "henchmen":
        yield CardLine("Figures", str(character.figures), (f"{key}.figures",))
    yield CardLine("Income", f"{character.income} AP", (f"{key}.income",))
    yield CardLine("Health", str(character.health), (f"{key}.health",))
    yield from character.attack.lines(None, f"{key}.attack", character.attack.name)
    for name, action in character.movement_actions().items():
        text = f"{action.cost} AP for up to {action.squares}"
        yield CardLine(name.title(), text, (f"{key}.{name}",))
    if reaction := character.reaction:
        points = amounts(reaction, Defend)
        keys = tuple(f"{key}.reaction.{name}" for name in ("cost", *points))
        defense = " + ".join(points.values()) or "no defense"
        yield CardLine(reaction.name, f"{reaction.cost} AP for {defense}", keys)


def card_lines(card: ActionCard, key: str, has_slots: bool) -> Iterator[CardLine]:
    """S36: a card's wound slots count only for a hero or a villain."""
    if card.when:
        yield CardLine("Triggers", _TRIGGERS[card.when], (f"{key}.when",))
    elif card.timing != "continuous":
        yield CardLine("Cost", f"{card.cost} AP", (f"{key}.cost",))
    for name, effect in card.effects().items():
        yield from effect.lines(card, f"{key}.{name}")
    if card.slots and has_slots:
        dearer = "" if card.when else "; +1 AP when full"
        yield CardLine("Wound slots", f"{card.slots}{dearer}", (f"{key}.slots",))
    if card.build:
        yield CardLine("Build points", str(card.build), (f"{key}.build",))
    if card.level:
        yield CardLine("From level", str(card.level), (f"{key}.level",))


def stage_lines(
    pack: models.StrikePack, stage: models.ScenarioCard, key: str
) -> Iterator[CardLine]:
    if stage.description:
        yield CardLine("", stage.description, (f"{key}.description",))
    yield CardLine("Rounds", str(stage.rounds), (f"{key}.rounds",))
    for place, objective in enumerate(stage.objectives):
        places = f" On {', '.join(objective.squares)}." if objective.squares else ""
        places += f" The exit is {objective.exit}." if objective.exit else ""
        text = scoring_text(objective_kind(pack, objective), objective) + places
        yield CardLine(objective_title(pack, objective), text, (f"{key}.objectives.{place}",))


def scoring_text(kind: ObjectiveKind, objective: models.ObjectiveEntry) -> str:
    """A side that it pays nothing is left out."""
    heroes = f"{objective.heroes} for each one {kind.for_heroes}"
    mastermind = f"{objective.mastermind} for each one {kind.for_mastermind}"
    start = "Every round, the" if objective.every_round else "The"
    if not objective.mastermind:
        return f"{start} Heroes score {heroes}."
    if not objective.heroes:
        return f"{start} Mastermind scores {mastermind}."
    return f"{start} Heroes score {heroes}, the Mastermind {mastermind}."
