"""The pages that people open. Each is a shell that its script fills from the API."""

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
from fireteam.server.context import context_of
from fireteam.server.security.browsers import give_cookies


class _FreshFiles(StaticFiles):
    """Browsers must ask each time, or an upgrade would leave them a mix of old and new modules."""

    def file_response(self, *arguments: Any, **options: Any) -> Response:
        reply = super().file_response(*arguments, **options)
        reply.headers["cache-control"] = "no-cache"
        if reply.headers.get("content-type") and str(arguments[0]).endswith(".js"):
            # Windows can register .js as plain text, which browsers refuse to run as a module.
            reply.headers["content-type"] = "text/javascript; charset=utf-8"
        return reply


static = _FreshFiles(directory=Path(__file__).parents[2] / "web")
router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)
_templates = Jinja2Templates(Path(__file__).with_name("templates"))

_RULE = re.compile(r"\*\*([A-Z]\d+) ")


def page(
    request: Request, template: str, values: dict[str, Any] | None = None, status: int = 200
) -> Response:
    return give_cookies(request, _templates.TemplateResponse(request, template, values, status))


@router.get("/")
async def lobby(request: Request) -> Response:
    return page(request, "lobby.html")


@router.get("/history")
async def history(request: Request) -> Response:
    return page(request, "history.html")


@router.get("/games/{game_id}")
async def table(request: Request, game_id: str) -> Response:
    return _stored_game(request, game_id, "join")


@router.get("/games/{game_id}/replay")
async def replay(request: Request, game_id: str) -> Response:
    return _stored_game(request, game_id, "replay")


@router.get("/lessons/{game}")
async def lesson(request: Request, game: str) -> Response:
    if game not in RULESETS:
        return _missing(request, "There is no lesson for such a game.")
    return _table(request, RULESETS[game], "lesson")


@router.get("/rules")
async def first_rules() -> Response:
    return RedirectResponse(f"/rules/{next(iter(RULESETS))}")


@router.get("/rules/{game}")
async def rules(request: Request, game: str) -> Response:
    if game not in RULESETS:
        return _missing(request, "There are no rules for such a game.")
    values = {"game": game, "rulesets": RULESETS.values(), "rules": rules_html(RULESETS[game])}
    return page(request, "rules.html", values)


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


def _stored_game(request: Request, game_id: str, script: str) -> Response:
    found = context_of(request).lobby.store.summaries([game_id], 1)
    if not found:
        return _missing(request, "No game is stored at this link, or it is damaged.")
    return _table(request, ruleset_named(found[0]["game"]), script)


def _table(request: Request, ruleset: Ruleset, script: str) -> Response:
    values = {"game": ruleset.id, "title": ruleset.title, "script": script}
    return page(request, "table.html", values)


def _missing(request: Request, message: str) -> Response:
    return page(request, "missing.html", {"message": message}, 404)
