"""What makes a well-formed pack unplayable."""

from collections.abc import Iterator

from fireteam.engine.errors import Fault, unknown
from fireteam.engine.state import DICE, DRAW
from fireteam.games.strike_teams.content.campaigns import campaign_faults
from fireteam.games.strike_teams.content.cards import EFFECT_MODELS, ActionCard
from fireteam.games.strike_teams.content.field_types import MOST_HEROES
from fireteam.games.strike_teams.content.game_config import figures_of
from fireteam.games.strike_teams.content.maps import (
    FIXED_SYMBOLS,
    GREEN,
    WHITE,
    map_faults,
    squares_by_symbol,
)
from fireteam.games.strike_teams.content.mission_checks import (
    force_faults,
    placement_faults,
    stage_faults,
)
from fireteam.games.strike_teams.content.missions.checks import mission_table_faults
from fireteam.games.strike_teams.content.models import Map, Mission, StrikePack
from fireteam.games.strike_teams.content.objectives import target_fault
from fireteam.games.strike_teams.rules.config import SIDES
from fireteam.games.strike_teams.rules.squares import NOWHERE, square_named

MOST_MASTERMIND_FIGURES = 24
_RESERVED = (*SIDES, DICE, DRAW)


def pack_faults(values: StrikePack, is_new: bool) -> list[Fault]:
    faults = [*_name_faults(values), *_character_faults(values), *_symbol_faults(values)]
    for ident, card in values.cards.items():
        faults += _card_faults(values, f"cards.{ident}", card)
    for ident, mission in values.missions.items():
        faults += mission_faults(values, f"missions.{ident}", mission)
    for place, (ident, layout) in enumerate(values.maps.items()):
        key = f"maps.{ident}"
        found = map_faults(layout, values, key)
        # Only the default map must suit the default mission. Others may suit other missions.
        if is_new and place == 0 and not found:
            mission = next(iter(values.missions.values()))
            found += spawn_faults(values, mission, layout, key)
            found += placement_faults(values, mission, layout, key)
        faults += found
    roles = {ident: each.role for ident, each in values.characters.items()}
    faults += mission_table_faults(values)
    faults += campaign_faults(values.campaigns, roles, values.scenarios)
    return faults


def spawn_faults(pack: StrikePack, mission: Mission, layout: Map, key: str) -> Iterator[Fault]:
    """S2: every figure needs a spawn point to start on."""
    squares = squares_by_symbol(layout)
    heroes, others = _figure_counts(pack, mission)
    for symbol, colour, needed in ((GREEN, "green", heroes), (WHITE, "white", others)):
        if (found := len(squares[symbol])) < needed:
            cause = f"{mission.name} needs {needed} {colour} points, and the map has {found}"
            yield Fault(f"{key}.rows", f"{cause}; add {needed - found} more {symbol.upper()}")


def _figure_counts(pack: StrikePack, mission: Mission) -> tuple[int, int]:
    characters = pack.characters_in(mission).values()
    heroes = sum(each.role == "hero" for each in characters)
    return heroes, sum(each.figures for each in characters if each.role != "hero")


def _name_faults(pack: StrikePack) -> Iterator[Fault]:
    """Steps and logs use one word for each thing, so no two things may share one."""
    taken = dict.fromkeys(_RESERVED, "the game itself")
    for table, idents in (
        ("characters", pack.characters),
        ("objects", pack.objects),
        ("cards", pack.cards),
    ):
        for ident in idents:
            key = f"{table}.{ident}"
            figures = figures_of(ident, pack.characters[ident]) if table == "characters" else {}
            for word in dict.fromkeys([ident, *figures]):
                if word in taken:
                    yield Fault(
                        key, f"{word!r} is already used by {taken[word]}; choose another id"
                    )
                elif square_named(word) != NOWHERE:
                    yield Fault(key, f"{word!r} is the name of a square; choose another id")
                taken.setdefault(word, key)
    for ident, character in pack.characters.items():
        if character.reaction and (word := character.reaction.id) in taken:
            message = f"{word!r} is already used by {taken[word]}; choose another id"
            yield Fault(f"characters.{ident}.reaction.id", message)
        for word in character.movement_actions():
            if word in taken or (character.reaction and character.reaction.id == word):
                user = taken.get(word, f"characters.{ident}.reaction")
                message = f"{word!r} is already used by {user}; give that another id"
                yield Fault(f"characters.{ident}.{word}", message)


def _character_faults(pack: StrikePack) -> Iterator[Fault]:
    for ident, character in pack.characters.items():
        if character.role != "henchmen" and character.figures != 1:
            message = f'a {character.role} has one figure; remove this, or set role = "henchmen"'
            yield Fault(f"characters.{ident}.figures", message)


def _symbol_faults(pack: StrikePack) -> Iterator[Fault]:
    taken = list(FIXED_SYMBOLS)
    for ident, kind in pack.objects.items():
        if kind.symbol in taken:
            message = f"{kind.symbol!r} already has a meaning on maps; choose another letter"
            yield Fault(f"objects.{ident}.symbol", message)
        taken.append(kind.symbol)


def _card_faults(pack: StrikePack, key: str, card: ActionCard) -> Iterator[Fault]:
    if card.owner not in pack.characters:
        yield Fault(f"{key}.owner", unknown("character", card.owner, pack.characters))
    for index, holder in enumerate(card.shared_with or ()):
        if holder not in pack.characters:
            yield Fault(f"{key}.shared_with.{index}", unknown("character", holder, pack.characters))
    if not card.effects():
        allowed = [name for name, model in EFFECT_MODELS.items() if card.timing in model.timings]
        yield Fault(key, f"has no effect; add one of {', '.join(allowed)}")
    for name, effect in card.effects().items():
        if card.timing not in effect.timings:
            message = f"does not work on a card whose timing is {card.timing}"
            yield Fault(f"{key}.{name}", f"{message}; remove it, or change the timing")
        yield from effect.faults(card, f"{key}.{name}")
    if card.timing in ("continuous", "triggered") and card.cost:
        yield Fault(f"{key}.cost", f"a {card.timing} card has no cost; set it to 0")
    if card.timing == "continuous" and card.slots:
        yield Fault(f"{key}.slots", "a continuous card has no wound slots; set it to 0")
    if card.timing == "triggered" and card.when is None:
        yield Fault(f"{key}.when", "is missing; give one of activates, wounded, defeats")
    elif card.timing != "triggered" and card.when is not None:
        yield Fault(f"{key}.when", 'is only for timing = "triggered"; remove it, or set that')


def mission_faults(pack: StrikePack, key: str, mission: Mission) -> Iterator[Fault]:
    for index, ident in enumerate(mission.characters or ()):
        if ident not in pack.characters:
            yield Fault(f"{key}.characters.{index}", unknown("character", ident, pack.characters))
    where = "characters" if mission.characters is None else f"{key}.characters"
    heroes, others = _figure_counts(pack, mission)
    if not 1 <= heroes <= MOST_HEROES:
        message = f"{mission.name} has {heroes} heroes; give it 1 to {MOST_HEROES}"
        yield Fault(where, f"{message}, or list who takes part in {key}.characters")
    if not 1 <= others <= MOST_MASTERMIND_FIGURES:
        message = f"{mission.name} has {others} figures of villains and henchmen"
        yield Fault(where, f"{message}; give it 1 to {MOST_MASTERMIND_FIGURES}")
    yield from force_faults(pack, mission, key)
    for number, stage in enumerate(mission.stages):
        yield from stage_faults(stage, f"{key}.stages.{number}")
        for index, objective in enumerate(stage.objectives):
            if why := target_fault(pack, mission, objective):
                yield Fault(f"{key}.stages.{number}.objectives.{index}.target", why)
