"""The lines printed on Character, Action and Scenario Cards, on screen and on paper.

Each line shows one value, so that it can be marked as the rulebook's or ours.
"""

from collections.abc import Iterator

from fireteam.engine.protocols.workshop import CardLine
from fireteam.games.strike_teams.content import models
from fireteam.games.strike_teams.content.cards import ActionCard, Defend, amounts
from fireteam.games.strike_teams.content.objectives import objective_kind, objective_title


def colour_of(character: models.CharacterCard) -> str:
    return character.colour or ("#1f5fc4" if character.role == "hero" else "#25713d")


def character_lines(character: models.CharacterCard, key: str) -> Iterator[CardLine]:
    if character.role == "henchmen":
        yield CardLine("Figures", str(character.figures), (f"{key}.figures",))
    yield CardLine("Income", f"{character.income} AP", (f"{key}.income",))
    yield CardLine("Health", str(character.health), (f"{key}.health",))
    yield from character.attack.lines(None, f"{key}.attack", character.attack.name)
    if reaction := character.reaction:
        points = amounts(reaction, Defend)
        keys = tuple(f"{key}.reaction.{name}" for name in ("cost", *points))
        defense = " + ".join(points.values()) or "no defense"
        yield CardLine(reaction.name, f"{reaction.cost} AP for {defense}", keys)


def effect_lines(card: ActionCard, key: str) -> Iterator[CardLine]:
    for name, effect in card.effects().items():
        yield from effect.lines(card, f"{key}.{name}")


def stage_lines(
    pack: models.StrikePack, stage: models.ScenarioCard, key: str
) -> Iterator[CardLine]:
    yield CardLine("Rounds", str(stage.rounds), (f"{key}.rounds",))
    for place, objective in enumerate(stage.objectives):
        kind = objective_kind(pack, objective)
        yield CardLine(
            objective_title(pack, objective),
            f"The Heroes score {objective.heroes} for each one {kind.for_heroes}, "
            f"the Mastermind {objective.mastermind} for each one {kind.for_mastermind}.",
            (f"{key}.objectives.{place}",),
        )
