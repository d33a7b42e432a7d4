"""A campaign as a terminal shows it."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping

from fireteam.engine.protocols.campaigns import Standing
from fireteam.engine.state import DRAW
from fireteam.games.strike_teams.campaigns import messages
from fireteam.games.strike_teams.previews.messages import Sentence

_WIDTH = 88


def _wrapped(text: str, indent: int = 0) -> str:
    margin = " " * indent
    return textwrap.fill(text, _WIDTH, initial_indent=margin, subsequent_indent=margin)


def _plain(sentences: Iterable[Sentence]) -> str:
    return " ".join(
        "".join(part if isinstance(part, str) else part["text"] for part in sentence)
        for sentence in sentences
    )


def _verdict(winner: str, names: Mapping[str, str]) -> str:
    return "drawn" if winner == DRAW else f"won by the {names[winner]}"


def campaign_text(standing: Standing, view: messages.CampaignView) -> str:
    names, lines = standing["names"], [standing["name"]]
    for number, mission in enumerate(view["story"]["missions"], 1):
        line = f"  {number}. {mission['name']} {'*' * mission['stars']}"
        if result := mission["result"]:
            score = " to ".join(map(str, sorted(result["score"].values(), reverse=True)))
            how = "on resignation" if result["resigned"] else score
            line += f"  {_verdict(result['winner'], names)}, {how}"
        lines.append(line)
    for side, each in view["sides"].items():
        more = "" if (at := each["next_level_at"]) is None else f" (next level at {at})"
        lines.append(
            f"{names[side]}: stars {each['stars']}, level {each['level']},"
            f" Objective Points {each['points']}{more}"
        )
    if coming := view["coming"]:
        lines += ["", f"Mission {len(standing['results']) + 1}: {standing['next']}"]
        lines += _coming_lines(coming, view, names)
    else:
        verdict = _verdict(standing["winner"] or DRAW, names)
        lines += ["", f"The campaign is {verdict}.", _wrapped(view["ending"])]
    return "\n".join(lines)


def _stage_lines(
    label: str, card: messages.ScenarioText, names: Mapping[str, str]
) -> Iterator[str]:
    yield f"  {label}: {card['name']}"
    for side, goal in card["goals"].items():
        if goal:
            yield _wrapped(f"{names[side]}: {goal}", 6)


def _coming_lines(
    coming: messages.ComingMission, view: messages.CampaignView, names: Mapping[str, str]
) -> Iterator[str]:
    yield from (_wrapped(paragraph) for paragraph in coming["story"])
    yield ""
    for number, card in enumerate(coming["stages"], 1):
        yield from _stage_lines(f"Stage {number}", card, names)
    for card in coming["options"]:
        if card["id"] != coming["stages"][0]["id"]:
            label = f"Or as stage 1, if the last mission's loser types `scenario {card['id']}`"
            yield from _stage_lines(label, card, names)
    for side, points in coming["head_start"].items():
        if points:
            yield f"  Head start for the {names[side]}: {points}"
    yield "\nLoadouts, in the order in which wounds fill them:"
    for loadout in coming["loadouts"]:
        yield _loadout_line(loadout, view)


def _loadout_line(loadout: messages.Loadout, view: messages.CampaignView) -> str:
    character = loadout["character"]
    spending = f"{loadout['spent']} of {view['sides'][character['side']]['build']} build points"
    return f"  {character['id']} ({spending}): {' '.join(loadout['cards'])}"


def cards_text(view: messages.CampaignView, character: str) -> str:
    assert view["coming"]
    [loadout] = [
        each for each in view["coming"]["loadouts"] if each["character"]["id"] == character
    ]
    most = view["sides"][loadout["character"]["side"]]["most_cards"]
    lines = [f"{loadout['character']['name']} may hold {most} cards. + marks those held."]
    for card in loadout["offer"]:
        text = card["text"]
        mark = "+" if text["id"] in loadout["cards"] else " "
        cost = "" if text["timing"] in ("continuous", "triggered") else f", {text['cost']['text']}"
        locked = f", needs level {card['level']}" if card["is_locked"] else ""
        lines.append(f"{mark} {text['id']}: {text['name']} (build {card['build']}{cost}{locked})")
        lines.append(_wrapped(f"{text['kind']}. {_plain(text['sentences'])}", 6))
    return "\n".join([*lines, _loadout_line(loadout, view)])
