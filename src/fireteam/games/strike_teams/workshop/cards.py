"""A pack's Character, Action and Scenario Cards, in the order that they are printed."""

import re
from collections.abc import Iterator

from fireteam.engine.protocols.workshop import Card, CardLine
from fireteam.games.strike_teams.content import card_text
from fireteam.games.strike_teams.content.mission_tables import Scenario
from fireteam.games.strike_teams.content.models import (
    CHARACTER_CARD,
    Mission,
    ObjectiveEntry,
    StrikePack,
)
from fireteam.games.strike_teams.content.objectives import (
    HUNTED_HERO,
    OBJECTIVE_KINDS,
    objective_title,
)

_SCENARIO_COLOUR = "#4a4f5a"
_ROLES = {"hero": "the hunted hero", "villain": "the villain", "henchmen": "the henchmen"}


def printed_cards(pack: StrikePack) -> Iterator[Card]:
    for owner, character in pack.characters.items():
        colour = card_text.colour_of(character)
        entries = tuple(card_text.character_lines(character, f"characters.{owner}"))
        yield Card(character.name, character.role.capitalize(), colour, entries)
        for name, card in pack.cards_of(owner).items():
            has_slots = character.role != "henchmen"
            entries = tuple(card_text.card_lines(card, f"cards.{name}", has_slots))
            subtitle = f"{card.timing.capitalize()} · {character.name}"
            yield Card(card.name, subtitle, colour, entries)
    for name, mission in pack.missions.items():
        for place, stage in enumerate(mission.stages):
            entries = tuple(card_text.stage_lines(pack, stage, f"missions.{name}.stages.{place}"))
            subtitle = f"{mission.name} · stage {place + 1} of {len(mission.stages)}"
            yield Card(stage.name, subtitle, _SCENARIO_COLOUR, entries)
        if entries := tuple(_set_up_lines(pack, mission, f"missions.{name}")):
            yield Card(mission.name, "Set-up", _SCENARIO_COLOUR, entries)
    for name, scenario in pack.scenarios.items():
        entries = tuple(_scenario_lines(pack, scenario, f"scenarios.{name}"))
        yield Card(scenario.name, f"Scenario · stage {scenario.stage}", _SCENARIO_COLOUR, entries)
    if len(pack.levels.points) > 1:
        yield Card(
            "Levels", "By Objective Points earned", _SCENARIO_COLOUR, tuple(_level_lines(pack))
        )
    if pack.objects:
        strengths = tuple(
            CardLine(kind.name, str(kind.strength), (f"objects.{name}.strength",))
            for name, kind in pack.objects.items()
        )
        yield Card("Objects", "Material strength", _SCENARIO_COLOUR, strengths)


def _set_up_lines(pack: StrikePack, mission: Mission, key: str) -> Iterator[CardLine]:
    """S42: its head start, forces and loadouts."""
    for side, points in mission.head_start or ():
        if points:
            yield CardLine(f"{side.title()} head start", str(points), (f"{key}.head_start.{side}",))
    for ident, force in (mission.forces or {}).items():
        values = ", ".join(f"{name} {value}" for name, value in force if value is not None)
        yield CardLine(pack.characters[ident].name, values, (f"{key}.forces.{ident}",))
    for ident in mission.loadouts or ():
        names = [
            "Character Card" if card == CHARACTER_CARD else pack.cards[card].name
            for card in mission.loadout_of(ident) or ()
        ]
        label = f"Loadout of {pack.characters[ident].name}"
        yield CardLine(label, ", ".join(names), (f"{key}.loadouts.{ident}",))


def _scenario_lines(pack: StrikePack, scenario: Scenario, key: str) -> Iterator[CardLine]:
    """S44: a card that is yet to be drawn names roles, and how many markers go on the map."""
    story = scenario.description
    for role, words in _ROLES.items():
        story = re.sub(rf"(\b[Tt]he )?\{{{role}\}}", words, story)
    if story:
        sentences = ". ".join(each[:1].upper() + each[1:] for each in story.split(". "))
        yield CardLine("", sentences, (f"{key}.description",))
    yield CardLine("Rounds", str(scenario.rounds), (f"{key}.rounds",))
    for place, objective in enumerate(scenario.objectives):
        values = objective.model_dump(exclude={"place", "exit"})
        entry, kind = ObjectiveEntry(**values), OBJECTIVE_KINDS[objective.kind]
        if objective.kind == "defeat":
            kind = HUNTED_HERO if objective.target == "hero" else kind
            title = f"{kind.title} {_ROLES[str(objective.target)]}"
        else:
            title = objective_title(pack, entry)
        text = card_text.scoring_text(kind, entry)
        if objective.place:
            counts = [str(number) for number in objective.place.count]
            by_team = f"{'/'.join(counts)} against 1/2/3/4 heroes"
            text += f" Place {by_team if len(set(counts)) > 1 else counts[0]}."
        yield CardLine(title, text, (f"{key}.objectives.{place}",))


def _level_lines(pack: StrikePack) -> Iterator[CardLine]:
    """S43."""
    levels = pack.levels
    for level, points in enumerate(levels.points):
        text = f"{levels.build[level]} build points, {levels.cards[level]} cards"
        yield CardLine(f"Level {level}, from {points}", text, ("levels",))
