"""The coach's hints and reviews. The search is slow to import, so only their workers import it."""

import time
from dataclasses import replace

from fireteam.bots.coach.results import GameCourse, Review
from fireteam.bots.workers.protocol import Progress
from fireteam.engine.errors import FireteamError, OutOfTime
from fireteam.server.messages.replies import HintReply
from fireteam.server.tasks.game_cache import GameVersion, snapshot_of
from fireteam.server.tasks.wording import on_time

HINT_SECONDS = 3.0
REVIEW_SECONDS = 60.0
_COURSE_SECONDS = 8.0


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
    found = reviews.review(game, seconds=REVIEW_SECONDS, progress=progress)
    if version.metadata.out_of_time:
        return replace(found, summary=[on_time(sentence) for sentence in found.summary])
    return found


def course(version: GameVersion) -> GameCourse:
    from fireteam.bots.coach.course import course_of

    try:
        return course_of(snapshot_of(version).game.copy(), time.monotonic() + _COURSE_SECONDS)
    except OutOfTime:
        raise FireteamError("This game is too long to sum up; ask for its review.") from None
