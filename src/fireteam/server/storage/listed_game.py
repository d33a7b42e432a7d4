"""What can be read of a game without its commands, which is all that the list of games needs."""

from typing import NamedTuple

from fireteam.engine.protocols.previews import GameStatus
from fireteam.server.messages.replies import GameSummary
from fireteam.server.storage.records import GameMetadata


class ListedGame(NamedTuple):
    id: str
    metadata: GameMetadata
    seq: int
    deciders: str
    winner: str | None
    status: GameStatus | None
    updated: float

    def summary(self, uptime: float) -> GameSummary:
        metadata, setup = self.metadata, self.metadata.setup
        seats_and_sides = [*metadata.seats, *metadata.sides.values()]
        began_elsewhere = metadata.copied or metadata.given or setup.has_position
        return {
            "id": self.id,
            "game": metadata.game,
            "title": metadata.title,
            "pack": metadata.pack,
            "map": setup.map,
            "mission": setup.mission,
            "seats": metadata.seats,
            "sides": metadata.sides,
            "names": {each: setup.names.get(each, each) for each in seats_and_sides},
            "players": metadata.player_names,
            "one_screen": metadata.one_screen,
            "real_dice": metadata.real_dice,
            "seq": self.seq,
            "deciders": self.deciders.split(),
            "winner": self.winner,
            "out_of_time": metadata.out_of_time,
            "status": self.status,
            "clock": metadata.clock_status(uptime),
            "campaign": metadata.campaign,
            "counts_as_result": not (began_elsewhere or metadata.handovers),
            "updated": self.updated,
        }
