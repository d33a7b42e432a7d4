"""Reading and writing campaigns, and keeping each in step with the game of its mission."""

import logging
import sqlite3
import time

import orjson

from fireteam.engine.protocols.campaigns import outcome_of
from fireteam.server.storage.campaign_records import (
    OUTCOME,
    CampaignRecord,
    StoredCampaign,
    pack_digest,
)
from fireteam.server.storage.database import DamageError, Database
from fireteam.server.storage.records import GameMetadata, StoredCommand

log = logging.getLogger("fireteam")
DAMAGED_CAMPAIGN = "This campaign is damaged; a backup may have an intact copy."
# An unfinished game that was deleted, or never wholly stored, leaves its mission to be begun again.
_READ = """
    SELECT pack, record, CASE WHEN outcome IS NOT NULL OR EXISTS (
        SELECT 1 FROM games WHERE games.id = campaigns.game AND NOT partial
    ) THEN game END, outcome, updated FROM campaigns WHERE id = ?
"""
_AWAITING = """
    SELECT id FROM campaigns
    WHERE game = (SELECT id FROM games WHERE number = ?) AND outcome IS NULL
"""


class CampaignStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    def campaign(self, campaign_id: str) -> StoredCampaign | None:
        try:
            if not (rows := self._db.read(_READ, campaign_id)):
                return None
            pack, text, game, outcome, updated = rows[0]
            record = CampaignRecord.model_validate_json(text)
            ended = None if outcome is None else OUTCOME.validate_json(outcome)
        except (ValueError, DamageError):
            log.error("Campaign %s is damaged", campaign_id[:6])
            raise DamageError(DAMAGED_CAMPAIGN) from None
        return StoredCampaign(campaign_id, pack, record, game, ended, updated)

    def exists(self, campaign_id: str | None) -> bool:
        query = "SELECT 1 FROM campaigns WHERE id = ?"
        return campaign_id is not None and bool(self._db.read(query, campaign_id))

    def latest_ids(self, most: int) -> list[str]:
        query = "SELECT id FROM campaigns ORDER BY updated DESC LIMIT ?"
        return [campaign_id for (campaign_id,) in self._db.read(query, most)]

    def count_unfinished(self, played_since: float) -> int:
        query = "SELECT count(*) FROM campaigns WHERE winner IS NULL AND updated > ?"
        return int(self._db.read(query, played_since)[0][0])

    async def add(self, campaign_id: str, pack_file: str, record: CampaignRecord) -> None:
        digest = pack_digest(pack_file)
        row = campaign_id, digest, record.model_dump_json(), record.standing["winner"], time.time()

        def change(db: sqlite3.Connection) -> None:
            db.execute("INSERT OR IGNORE INTO campaign_packs VALUES (?, ?)", (digest, pack_file))
            db.execute("INSERT INTO campaigns VALUES (?, ?, ?, NULL, NULL, ?, ?)", row)

        await self._db.write(change)

    async def save(self, campaign_id: str, record: CampaignRecord) -> None:
        """Only between missions: the record must have the result of any game that has ended."""
        query = (
            "UPDATE campaigns SET record = ?, game = NULL, outcome = NULL, winner = ?, updated = ?"
            " WHERE id = ?"
        )
        row = record.model_dump_json(), record.standing["winner"], time.time(), campaign_id
        await self._db.write(lambda db: db.execute(query, row).rowcount)

    async def delete(self, campaign: StoredCampaign) -> None:
        def change(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM campaigns WHERE id = ?", (campaign.id,))
            db.execute(
                "DELETE FROM campaign_packs WHERE digest = ?"
                " AND digest NOT IN (SELECT pack FROM campaigns)",
                (campaign.pack,),
            )

        await self._db.write(change)


def begin_mission(db: sqlite3.Connection, campaign_id: str, game_id: str) -> None:
    """Part of the transaction that stores a mission's new game."""
    db.execute(
        "UPDATE campaigns SET game = ?, record = json_set(record, '$.ready', json('[]'))"
        " WHERE id = ?",
        (game_id, campaign_id),
    )


def follow_mission(
    db: sqlite3.Connection,
    number: int,
    metadata: GameMetadata | None,
    command: StoredCommand | None,
) -> None:
    """Part of the transaction that changes a game: its campaign gets its seats and its outcome."""
    has_ended = command is not None and command.winner is not None
    if not (has_ended or (metadata and metadata.campaign)):
        return
    for (campaign_id,) in db.execute(_AWAITING, (number,)).fetchall():
        for name, value in (metadata.seating() if metadata else {}).items():
            db.execute(
                "UPDATE campaigns SET record = json_set(record, ?, json(?))"
                " WHERE id = ? AND json_valid(record)",
                (f"$.{name}", orjson.dumps(value).decode(), campaign_id),
            )
        if command and command.winner:
            status = orjson.loads(command.frame)["view"]["status"]
            outcome = outcome_of(command.winner, status, command.steps.splitlines()[-1])
            db.execute(
                "UPDATE campaigns SET outcome = ?, updated = ? WHERE id = ?",
                (orjson.dumps(outcome).decode(), command.at, campaign_id),
            )
