"""Reading a game's `lessons/PACK.toml`, and filling in the pack's values."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from fireteam.engine.errors import refuse_file, unknown
from fireteam.engine.events import Json
from fireteam.files.dotted_keys import merged, value_at
from fireteam.files.packs import built_in_packs, load_pack
from fireteam.files.setups import Setup, set_up
from fireteam.files.toml_reading import parse_toml, read_bytes
from fireteam.files.validation import validate
from fireteam.games import RULESETS
from fireteam.server.errors import RequestError
from fireteam.server.messages.lessons import Chapter, Lesson, LessonReply

_PACK_KEY = re.compile(r"\{([\w.-]+)\}")


def _path(game: str, pack: str) -> Path:
    return RULESETS[game].folder / "lessons" / f"{pack}.toml"


@cache
def packs_with_lessons(game: str) -> list[str]:
    """The default pack is first."""
    return [pack for pack in built_in_packs(RULESETS[game]) if _path(game, pack).is_file()]


def lesson_pack(game: str, pack: str | None) -> str:
    """The pack whose lesson a request means, or a 404 if there is no such lesson."""
    if game not in RULESETS:
        raise RequestError(404, unknown("game", game, RULESETS))
    packs = packs_with_lessons(game)
    if pack is not None and pack not in packs:
        raise RequestError(404, unknown("lesson", pack, packs))
    return pack or packs[0]


def with_pack_values(data: Any, values: Json, file: str) -> Any:
    """A copy with each `{dotted.key}` replaced. A string of nothing else becomes a number."""

    def number(found: re.Match[str]) -> float:
        value = value_at(values, found[1])
        if not isinstance(value, int | float):
            raise refuse_file(file, found[1], "the pack has no number at this key")
        return value

    if isinstance(data, dict):
        return {key: with_pack_values(item, values, file) for key, item in data.items()}
    if isinstance(data, list):
        return [with_pack_values(item, values, file) for item in data]
    if not isinstance(data, str):
        return data
    if whole := _PACK_KEY.fullmatch(data):
        return number(whole)
    return _PACK_KEY.sub(lambda found: f"{number(found):g}", data)


@cache
def _tables(game: str, pack: str) -> Json:
    return parse_toml(read_bytes(_path(game, pack)), _path(game, pack).name)


@cache
def load_lesson(game: str, pack: str) -> Lesson:
    values = load_pack(RULESETS[game], pack).values.model_dump()
    return validate(Lesson, with_pack_values(_tables(game, pack), values, _path(game, pack).name))


def lesson_reply(game: str, pack: str) -> LessonReply:
    titles = {each: _tables(game, each)["title"] for each in packs_with_lessons(game)}
    return LessonReply(**dict(load_lesson(game, pack)), pack=pack, lessons=titles)


@cache
def chapter_and_setup(game: str, pack: str, number: int) -> tuple[Chapter, Setup]:
    """Chapters count from 1."""
    chapters = load_lesson(game, pack).chapters
    if not 1 <= number <= len(chapters):
        raise RequestError(404, f"This lesson has chapters 1 to {len(chapters)}.")
    chapter, played = chapters[number - 1], load_pack(RULESETS[game], pack)
    if chapter.changes:
        # A chapter's mission need not suit the pack's maps, so only the set-up checks it.
        data = merged(played.data, chapter.changes)
        values = validate(played.ruleset.content.pack_model, data)
        played = replace(played, data=data, values=values)
    return chapter, set_up(played, chapter.setup)
