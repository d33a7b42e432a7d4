"""The HTML pages and their static files. Each page's script fills it from the API."""

import mimetypes
import re
from functools import cache
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from fastapi.staticfiles import StaticFiles
from fastapi.templating import Jinja2Templates
from markdown_it import MarkdownIt
from markupsafe import Markup

from fireteam.engine.ruleset import Ruleset
from fireteam.games import RULESETS, ruleset_named
from fireteam.server.api.context import context_of
from fireteam.server.api.puzzle_cache import puzzle_cache_of
from fireteam.server.messages.puzzles import split_own_id
from fireteam.server.security.cookies import BROWSER_COOKIE, browser_cookie, set_cookie
from fireteam.server.security.tokens import new_secret
from fireteam.server.tasks.lesson_files import packs_with_lessons


class _RevalidatedFiles(StaticFiles):
    """Browsers must revalidate them, or an upgrade would mix old and new modules."""

    def file_response(self, *arguments: Any, **options: Any) -> Response:
        reply = super().file_response(*arguments, **options)
        reply.headers["cache-control"] = "no-cache"
        return reply


# Windows can register .js as plain text, which browsers refuse to run as a module.
mimetypes.add_type("text/javascript", ".js")
static_files = _RevalidatedFiles(directory=Path(__file__).parents[3] / "web")
router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)
_templates = Jinja2Templates(Path(__file__).parents[1] / "templates")

_NO_GAME = "No game is stored at this link, or it is damaged."
_RULE = re.compile(r"\*\*([A-Z]\d+) ")


def _render(
    request: Request, template: str, values: dict[str, Any] | None = None, status: int = 200
) -> Response:
    """It gives a new browser its cookie, and renews a known one's, so they last while in use."""
    reply = _templates.TemplateResponse(request, template, values, status)
    owner, public_url = context_of(request).owner, context_of(request).settings.public_url
    set_cookie(request, reply, BROWSER_COOKIE, browser_cookie(request) or new_secret(), public_url)
    if owner.cookie_name in request.cookies and owner.is_sender_of(request):
        set_cookie(request, reply, owner.cookie_name, owner.key, public_url)
    reply.headers["cache-control"] = "private, no-cache"
    return reply


@router.get("/")
async def lobby(request: Request) -> Response:
    return _render(request, "lobby.html")


@router.get("/history")
async def history(request: Request) -> Response:
    return _render(request, "history.html")


@router.get("/workshop")
async def workshop(request: Request) -> Response:
    return _render(request, "workshop.html")


@router.get("/games/{game_id}")
async def table(request: Request, game_id: str) -> Response:
    return _stored_game_page(request, game_id, "live")


@router.get("/games/{game_id}/replay")
async def replay(request: Request, game_id: str) -> Response:
    return _stored_game_page(request, game_id, "replay")


@router.get("/campaigns")
async def campaigns(request: Request) -> Response:
    return _render(request, "campaign.html", {"script": "start-page"})


@router.get("/campaigns/{campaign_id}")
async def campaign(request: Request, campaign_id: str) -> Response:
    if not context_of(request).store.campaigns.exists(campaign_id):
        return _not_found_page(request, "No campaign is stored at this link.")
    return _render(request, "campaign.html", {"script": "campaign-page"})


@router.get("/lessons/{game}")
async def lesson(request: Request, game: str, pack: str | None = None) -> Response:
    if game not in RULESETS:
        return _not_found_page(request, "There is no lesson for such a game.")
    if pack is not None and pack not in packs_with_lessons(game):
        return _not_found_page(request, "There is no lesson for such a pack.")
    return _table_page(request, RULESETS[game], "lesson")


@router.get("/puzzles")
async def puzzles(request: Request) -> Response:
    return _render(request, "puzzles.html", {"script": "puzzles-page"})


@router.get("/puzzles/from/{game_id}")
async def puzzles_from_game(request: Request, game_id: str) -> Response:
    if not context_of(request).store.listed([game_id], 1):
        return _not_found_page(request, _NO_GAME)
    return _render(request, "puzzles.html", {"script": "mistakes-page"})


@router.get("/puzzles/{puzzle_id}")
async def puzzle(request: Request, puzzle_id: str) -> Response:
    if own := split_own_id(puzzle_id):
        return _stored_game_page(request, own[0], "puzzle")
    if (shipped := (await puzzle_cache_of(request).shipped()).get(puzzle_id)) is None:
        return _not_found_page(request, "There is no such puzzle.")
    return _table_page(request, RULESETS[shipped["game"]], "puzzle")


@router.get("/rules")
async def first_rules() -> Response:
    return RedirectResponse(f"/rules/{next(iter(RULESETS))}")


@router.get("/rules/{game}")
async def rules(request: Request, game: str) -> Response:
    if game not in RULESETS:
        return _not_found_page(request, "There are no rules for such a game.")
    values = {"game": game, "rulesets": RULESETS.values(), "rules": rules_html(RULESETS[game])}
    return _render(request, "rules.html", values)


@cache
def rules_html(ruleset: Ruleset) -> Markup:
    """The game's `rules.md`, with each rule's number as the id of the block that states it."""
    markdown = MarkdownIt("js-default")
    tokens = markdown.parse((ruleset.folder / "rules.md").read_text(encoding="utf-8"))
    for place, token in enumerate(tokens):
        # Column alignment arrives as a style attribute, which the security policy forbids.
        token.attrs.pop("style", None)
        if token.type == "table_open":
            token.attrSet("tabindex", "0")
        if token.type == "inline" and (rule := _RULE.match(token.content)):
            in_list = tokens[place - 2].type == "list_item_open"
            tokens[place - (2 if in_list else 1)].attrSet("id", rule[1])
    return Markup(markdown.renderer.render(tokens, markdown.options, {}))


def _stored_game_page(request: Request, game_id: str, script: str) -> Response:
    found = context_of(request).store.listed([game_id], 1)
    if not found:
        return _not_found_page(request, _NO_GAME)
    return _table_page(request, ruleset_named(found[0].metadata.game), script)


def _table_page(request: Request, ruleset: Ruleset, script: str) -> Response:
    values = {"game": ruleset.id, "title": ruleset.title, "script": script}
    return _render(request, "table.html", values)


def _not_found_page(request: Request, message: str) -> Response:
    return _render(request, "missing.html", {"message": message}, 404)
