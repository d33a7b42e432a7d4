"""Routes for the packs in the data folder."""

from fastapi import APIRouter, Request

from fireteam.bots.ladder import LADDER
from fireteam.games import RULESETS, ruleset_named
from fireteam.kernel.errors import FireteamError
from fireteam.kernel.packs import built_in_packs, load_pack
from fireteam.kernel.ruleset import Ruleset
from fireteam.server.context import context_of
from fireteam.server.refusals import Refusal
from fireteam.server.workshop import messages
from fireteam.workshop.schemas import whole_schema
from fireteam.workshop.shelf import ChangedMeanwhile, Shelf, version_of

router = APIRouter()


def _shelf(request: Request) -> Shelf:
    return Shelf(context_of(request).settings.data)


def _stored(name: str, text: str) -> messages.StoredPack:
    return {"id": name, "version": version_of(text), "text": text}


def _listed(shelf: Shelf, ruleset: Ruleset, name: str, stored: bool) -> messages.Shelved:
    try:
        pack = shelf.load(ruleset, name) if stored else load_pack(ruleset, name, None)
    except FireteamError:
        # Edited outside the workshop. It is still listed, so that it can be opened and mended.
        return {"id": name, "name": name, "description": "It has errors.", "stored": stored}
    return {"id": name, "name": pack.name, "description": pack.description, "stored": stored}


def _game_shelf(shelf: Shelf, ruleset: Ruleset) -> messages.GameShelf:
    packs = [_listed(shelf, ruleset, name, False) for name in built_in_packs(ruleset)]
    packs += [_listed(shelf, ruleset, name, True) for name in shelf.names(ruleset)]
    return {
        "id": ruleset.id,
        "title": ruleset.title,
        "sides": list(ruleset.sides),
        "packs": packs,
        "schema": whole_schema(ruleset),
        "references": {key: list(tables) for key, tables in ruleset.studio.references.items()},
    }


@router.get("/packs")
def list_packs(request: Request) -> messages.Shelves:
    """Each game's packs, with the schema that its forms are made from."""
    games = [_game_shelf(_shelf(request), ruleset) for ruleset in RULESETS.values()]
    return {"games": games, "bots": list(LADDER)}


@router.post("/packs/{game}", status_code=201)
def add_pack(request: Request, game: str, wanted: messages.Addition) -> messages.StoredPack:
    """Store a pack that has no errors, under a new id made from its name."""
    return _stored(_shelf(request).add(ruleset_named(game), wanted.text), wanted.text)


@router.get("/packs/{game}/{pack}")
def read_pack(request: Request, game: str, pack: str) -> messages.StoredPack:
    return _stored(pack, _shelf(request).text(ruleset_named(game), pack))


@router.put("/packs/{game}/{pack}")
def replace_pack(
    request: Request, game: str, pack: str, wanted: messages.Replacement
) -> messages.StoredPack:
    """409 if the stored pack is no longer the version that was opened."""
    try:
        _shelf(request).replace(ruleset_named(game), pack, wanted.text, wanted.version)
    except ChangedMeanwhile as error:
        raise Refusal(409, str(error)) from None
    return _stored(pack, wanted.text)


@router.delete("/packs/{game}/{pack}", status_code=204)
def delete_pack(request: Request, game: str, pack: str) -> None:
    _shelf(request).remove(ruleset_named(game), pack)
