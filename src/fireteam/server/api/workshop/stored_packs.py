"""Routes for the packs in the data folder."""

import asyncio

from fastapi import APIRouter, Request

from fireteam.games import ruleset_named
from fireteam.server.api.context import context_of
from fireteam.server.api.json_route import JsonRoute
from fireteam.server.api.workshop.drafts import in_worker
from fireteam.server.errors import RequestError
from fireteam.server.messages import workshop as messages
from fireteam.server.tasks import workshop
from fireteam.workshop.pack_store import PackStore, VersionConflict, version_of

router = APIRouter(route_class=JsonRoute)
_write_lock = asyncio.Lock()
"""One change at a time, as each is made in whichever worker is free."""


def _pack_store(request: Request) -> PackStore:
    return PackStore(context_of(request).settings.data)


def _stored(name: str, text: str) -> messages.StoredPack:
    return {"id": name, "version": version_of(text), "text": text}


@router.get("/packs")
async def list_packs(request: Request) -> messages.PackList:
    """Each game's packs, with the schema that its forms are made from."""
    return await in_worker(request, workshop.list_packs, _pack_store(request))


@router.post("/packs/{game}", status_code=201)
async def add_pack(request: Request, game: str, body: messages.NewPack) -> messages.StoredPack:
    """Store a pack that has no errors, under a new id made from its name."""
    async with _write_lock:
        name = await in_worker(request, _pack_store(request).add, ruleset_named(game), body.text)
    return _stored(name, body.text)


@router.get("/packs/{game}/{pack}")
def read_pack(request: Request, game: str, pack: str) -> messages.StoredPack:
    return _stored(pack, _pack_store(request).text(ruleset_named(game), pack))


@router.put("/packs/{game}/{pack}")
async def replace_pack(
    request: Request, game: str, pack: str, body: messages.PackUpdate
) -> messages.StoredPack:
    """409 if the stored pack is no longer the version that was opened."""
    replace = _pack_store(request).replace
    try:
        async with _write_lock:
            await in_worker(request, replace, ruleset_named(game), pack, body.text, body.version)
    except VersionConflict as error:
        raise RequestError(409, str(error)) from None
    return _stored(pack, body.text)


@router.delete("/packs/{game}/{pack}", status_code=204)
async def delete_pack(request: Request, game: str, pack: str) -> None:
    async with _write_lock:
        _pack_store(request).remove(ruleset_named(game), pack)
