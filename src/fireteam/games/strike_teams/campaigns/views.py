"""A campaign as its pages and lists show it."""

from collections.abc import Sequence

from fireteam.engine.protocols.campaigns import Standing
from fireteam.engine.protocols.previews import PackValues
from fireteam.games.strike_teams.campaigns import messages
from fireteam.games.strike_teams.campaigns.checks import check_has_campaigns
from fireteam.games.strike_teams.campaigns.progress import Progress, Result
from fireteam.games.strike_teams.content import CONTENT
from fireteam.games.strike_teams.content.field_types import MOST_HEROES
from fireteam.games.strike_teams.content.game_config import source_of
from fireteam.games.strike_teams.content.missions.draw import with_role
from fireteam.games.strike_teams.content.missions.loadouts import (
    build_points,
    card_limit,
    level_for,
    loadout_faults,
    top_level,
)
from fireteam.games.strike_teams.content.missions.scaling import head_start
from fireteam.games.strike_teams.content.models import CHARACTER_CARD, StrikePack
from fireteam.games.strike_teams.previews.briefings import objective_goals
from fireteam.games.strike_teams.previews.character_cards import printed_character
from fireteam.games.strike_teams.previews.messages import CharacterText
from fireteam.games.strike_teams.previews.scene import scene_of
from fireteam.games.strike_teams.previews.scene import view_of as position_view
from fireteam.games.strike_teams.rules.config import HEROES, SIDES
from fireteam.games.strike_teams.rules.state import StrikeState, as_strike

_RULES = [
    "A mission's winner takes its stars. The side with more stars wins the campaign.",
    "Both sides' Objective Points, win or lose, raise their levels, which buy cards.",
    "A mission's loser chooses the Scenario Card that the next one opens with.",
    "A side that resigns earns nothing, and its opponent gains at least a level.",
]


def standing_of(now: Progress) -> Standing:
    heroes = now.table.heroes or []
    return {
        "name": now.entry.name,
        "results": [result.winner for result in now.table.results],
        "missions": len(now.entry.missions),
        "next": None if now.is_over else now.mission.name,
        "winner": now.winner(),
        "names": {
            **{side: side.title() for side in SIDES},
            **{hero: now.pack.characters[hero].name for hero in heroes},
        },
        "split_seats": {SIDES[HEROES]: heroes},
    }


def offer_of(pack: PackValues) -> messages.CampaignOffer:
    values: StrikePack = pack.values
    check_has_campaigns(values)
    return {
        "campaigns": [_story(values, ident, []) for ident in values.campaigns],
        "characters": _characters(pack),
        "cards": {hero: _action_cards(pack, hero) for hero in with_role(values, "hero")},
        "most_heroes": MOST_HEROES,
        "rules": _RULES,
    }


def view_of(pack: PackValues, now: Progress) -> messages.CampaignView:
    winner = now.winner()
    return {
        "story": _story(now.pack, now.table.campaign or "", now.table.results),
        "characters": _characters(pack),
        "sides": {side: _side(now, side) for side in SIDES},
        "coming": None if winner else _coming(pack, now),
        "ending": getattr(now.entry.ending, winner) if winner else "",
        "rules": _RULES,
    }


def _characters(pack: PackValues) -> list[CharacterText]:
    return [_without_cards(pack, printed_character(pack, each)) for each in pack.values.characters]


def _without_cards(pack: PackValues, character: CharacterText) -> CharacterText:
    printed = [text for text in character["cards"] if text["id"] not in pack.values.cards]
    return {**character, "cards": printed}


def _action_cards(pack: PackValues, character: str) -> list[messages.LevelledCard]:
    own = pack.values.cards_of(character)
    texts = {text["id"]: text for text in printed_character(pack, character)["cards"]}
    ordered = sorted(own, key=lambda ident: (own[ident].level, own[ident].build))
    return [{"text": texts[ident], "level": own[ident].level} for ident in ordered]


def _story(pack: StrikePack, ident: str, results: Sequence[Result]) -> messages.CampaignStory:
    entry = pack.campaigns[ident]
    return {
        "id": ident,
        "name": entry.name,
        "description": entry.description,
        "missions": [
            {
                "name": mission.name,
                "stars": mission.stars,
                "villain": mission.villain,
                "result": _result(results[index]) if index < len(results) else None,
            }
            for index, mission in enumerate(entry.missions)
        ],
    }


def _result(result: Result) -> messages.MissionResult:
    return {
        "winner": result.winner,
        "resigned": result.resigned,
        "score": dict(result.score),
        "earned": dict(result.earned),
    }


def _side(now: Progress, side: str) -> messages.SideProgress:
    pack, points, level = now.pack, now.points(side), now.level(side)
    latest = sum(result.earned.of(side) for result in now.table.results[-1:])
    return {
        "stars": now.stars(side),
        "points": points,
        "level": level,
        "level_from": pack.levels.points[level],
        "next_level_at": pack.levels.points[level + 1] if level < top_level(pack) else None,
        "is_new_level": level_for(pack, points - latest) < level,
        "build": build_points(pack, level),
        "most_cards": card_limit(pack, level),
    }


def _opening(now: Progress) -> StrikeState:
    return as_strike(CONTENT.start(now.pack, now.setup_keys(), True))


def _scenario(opening: StrikeState, stage: int, ident: str) -> messages.ScenarioText:
    card = source_of(opening.config).mission.stages[stage]
    goals = map(" ".join, objective_goals(opening.config, stage))
    return {
        "id": ident,
        "name": card.name,
        "story": card.description,
        "goals": dict(zip(SIDES, goals, strict=True)),
    }


def _coming(pack: PackValues, now: Progress) -> messages.ComingMission:
    mission, results, opening = now.mission, now.table.results, _opening(now)
    scene = scene_of(opening, pack)
    before = getattr(mission.previously, results[-1].winner) if results else now.entry.description
    in_play = {character["id"]: character for character in scene["characters"]}
    return {
        "story": [paragraph for paragraph in (before, mission.briefing) if paragraph],
        "head_start": head_start(now.pack, now.draw),
        "scene": scene,
        "opening": position_view(opening),
        "stages": [_scenario(opening, *each) for each in enumerate(now.draw.scenarios)],
        "options": [
            _scenario(_opening(Progress(now.pack, now.with_scenario(ident))), 0, ident)
            for ident in now.scenarios_on_offer()
        ],
        "loadouts": [_loadout(pack, now, in_play[ident]) for ident in now.draw.cast()],
    }


def _loadout(pack: PackValues, now: Progress, character: CharacterText) -> messages.Loadout:
    ident, values = character["id"], now.pack
    own, level, cards = values.cards_of(ident), now.draw.level_of(ident), now.draw.loadouts[ident]
    cards = cards if CHARACTER_CARD in cards else [CHARACTER_CARD, *cards]
    held = [own[card] for card in cards if card in own]
    own_slots = character["health"] - sum(card.slots for card in held)
    rows: list[messages.WoundRow] = [
        {"id": card, "name": own[card].name, "slots": own[card].slots}
        if card in own
        else {"id": card, "name": "Character Card", "slots": own_slots}
        for card in cards
    ]

    def refusal(card: str) -> str | None:
        faults = [] if card in cards else loadout_faults(values, ident, level, [*cards, card], "")
        return faults[0].message if faults else None

    return {
        "character": _without_cards(pack, character),
        "cards": cards,
        "spent": sum(card.build for card in held),
        "wounds": [row for row in rows if row["slots"] and character["role"] != "henchmen"],
        "offer": [
            {
                **card,
                "build": own[card["text"]["id"]].build,
                "is_locked": card["level"] > level,
                "refusal": refusal(card["text"]["id"]),
            }
            for card in _action_cards(pack, ident)
        ],
    }
