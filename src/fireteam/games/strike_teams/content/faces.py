"""The lines printed on Character, Action and Scenario Cards, on screen and on paper.

Each line shows one value, so that it can be marked as the rulebook's or ours.
"""

from collections.abc import Iterator

from fireteam.engine.protocols.workshop import Entry
from fireteam.files.validation import Model
from fireteam.games.strike_teams.content import models

_USUAL_RANGE = models.Attack.model_fields["range"].default
_OBJECTIVES = {
    "spawn-points": ("White spawn points", "destroyed", "standing"),
    "control": ("Control squares", "they hold", "she holds"),
    "demolish": ("Demolish", "destroyed", "standing"),
    "defeat": ("Defeat", "defeated", "not defeated"),
}


def colour_of(character: models.Character) -> str:
    return character.colour or ("#1f5fc4" if character.role == "hero" else "#25713d")


def character_lines(character: models.Character, key: str) -> Iterator[Entry]:
    if character.role == "henchmen":
        yield Entry("Figures", str(character.figures), (f"{key}.figures",))
    yield Entry("Income", f"{character.income} AP", (f"{key}.income",))
    yield Entry("Health", str(character.health), (f"{key}.health",))
    yield from _attack(character.attack.name, character.attack, f"{key}.attack")
    if reaction := character.reaction:
        defense = " + ".join(_amounts(reaction, models.Defend).values()) or "no defense"
        keys = tuple(
            f"{key}.reaction.{name}" for name in ("cost", *_amounts(reaction, models.Defend))
        )
        yield Entry(reaction.name, f"{reaction.cost} AP for {defense}", keys)


def _attack(title: str, attack: models.Attack, key: str) -> Iterator[Entry]:
    yield Entry(title, attack.reach, (f"{key}.reach",))
    yield Entry("Strength", str(attack.strength), (f"{key}.strength",))
    if attack.reach == "ranged" and attack.range != _USUAL_RANGE:
        yield Entry("Range", f"up to {attack.range}", (f"{key}.range",))
    for name, text in _amounts(attack.ignores, models.Ignores).items():
        yield Entry("Ignores", text, (f"{key}.ignores.{name}",))


def _amounts(values: Model, model: type[Model]) -> dict[str, str]:
    """Such as "2 armor", for each of the model's fields that is not 0."""
    amounts = {name: getattr(values, name) for name in model.model_fields}
    return {name: f"{amount} {name}" for name, amount in amounts.items() if amount}


def effect_lines(card: models.Card, key: str) -> Iterator[Entry]:
    if move := card.move:
        manner = ", straight" * move.straight + ", through enemies" * move.through_enemies
        yield Entry("Move", f"up to {move.squares}{manner}", (f"{key}.move.squares",))
    if heal := card.heal:
        whom = f", self or an ally within {heal.range}" if heal.range else ", self"
        yield Entry("Heal", f"{heal.wounds}{whom}", (f"{key}.heal",))
    if card.attack:
        yield from _attack("Attack", card.attack, f"{key}.attack")
    if area := card.area:
        middle = "target" if card.attack else "user"
        text = f"strength {area.strength} within {area.radius} of the {middle}"
        yield Entry("Area", text, (f"{key}.area",))
    if card.push:
        yield Entry("Push", f"{card.push.squares}, if wounded", (f"{key}.push.squares",))
    for effect, values in (("defend", card.defend), ("modify", card.modify)):
        if values:
            for name, text in _amounts(values, type(values)).items():
                yield Entry("Adds", text, (f"{key}.{effect}.{name}",))


def stage_lines(pack: models.StrikePack, stage: models.Stage, key: str) -> Iterator[Entry]:
    yield Entry("Rounds", str(stage.rounds), (f"{key}.rounds",))
    for place, objective in enumerate(stage.objectives):
        _, won, kept = _OBJECTIVES[objective.kind]
        yield Entry(
            objective_title(pack, objective),
            f"The Heroes score {objective.heroes} for each one {won}, "
            f"the Mastermind {objective.mastermind} for each one {kept}.",
            (f"{key}.objectives.{place}",),
        )


def objective_title(pack: models.StrikePack, objective: models.Objective) -> str:
    title = _OBJECTIVES[objective.kind][0]
    if objective.target is None:
        return title
    return f"{title} {(pack.objects | pack.characters)[objective.target].name}"
