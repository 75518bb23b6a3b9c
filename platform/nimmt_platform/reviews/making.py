"""The body of a review's job."""

import json
import logging
import time
import zlib
from collections.abc import Callable

from sqlalchemy import select
from sqlalchemy.orm import Session

from nimmt import Replay
from nimmt_platform.models.matches import Match, StoredReplay
from nimmt_platform.models.reviews import Review, SeatReview
from nimmt_platform.storage.database import Database
from nimmt_runner.review import JudgedMove, summarise

# A match may be waiting for the slot, so a review begins no new game after this much CPU time.
MOST_SECONDS = 15.0

log = logging.getLogger(__name__)


def review_match(
    database: Database, job_id: int, checkpoint: Callable[[], None]
) -> Callable[[Session], None]:
    """Judge the match that this job is for. Returns what stores the review."""
    # Only a worker that reviews pays for loading the champion.
    from nimmt_runner.review.judging import judge_game

    with database.reading() as session:
        match_id = session.scalars(select(Review.match_id).filter_by(job_id=job_id)).one()
        stored = session.scalar(select(StoredReplay.data).filter_by(match_id=match_id))
    if stored is None:  # It was pruned while the review waited.
        return lambda session: None
    replay, started = Replay.from_bytes(stored), time.thread_time()
    games: list[list[JudgedMove]] = []
    for index in range(len(replay.games)):
        checkpoint()
        games.append(judge_game(replay, index))
        if time.thread_time() - started > MOST_SECONDS:
            break
    log.info("Review of match %d: %.2f s", match_id, time.thread_time() - started)
    lines = (json.dumps([move.to_dict() for move in moves]) for moves in games)
    packed = zlib.compress("\n".join(lines).encode())
    summaries = summarise(replay, [move for moves in games for move in moves])

    def store(session: Session) -> None:
        review = session.get_one(Review, match_id)
        review.games, review.moves = len(games), packed
        seats = session.get_one(Match, match_id).seats
        session.add_all(
            SeatReview(
                match_id=match_id,
                position=seat.position,
                version_id=seat.version_id,
                summary=summary.to_dict(),
            )
            for seat, summary in zip(seats, summaries, strict=True)
        )

    return store
