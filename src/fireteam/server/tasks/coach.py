"""The coach's hints and reviews. The search is slow to import, so only their workers import it."""

from fireteam.bots.coach.results import Review
from fireteam.bots.workers.protocol import Progress
from fireteam.server.messages.replies import HintReply
from fireteam.server.tasks.game_cache import GameVersion, snapshot_of

HINT_SECONDS = 3.0
REVIEW_SECONDS = 60.0


def hint(version: GameVersion, seat: str) -> HintReply:
    from fireteam.bots.coach import hints

    found = hints.hint(snapshot_of(version).game.copy(), seat, seconds=HINT_SECONDS)
    return HintReply(
        seq=version.latest.seq,
        step=found.step,
        action=found.action,
        reason=found.reason,
        line=found.line,
        afterwards=found.afterwards,
        chance=found.chance,
    )


def review(version: GameVersion, progress: Progress) -> Review:
    from fireteam.bots.coach import reviews

    game = snapshot_of(version).game.copy()
    return reviews.review(game, seconds=REVIEW_SECONDS, progress=progress)
