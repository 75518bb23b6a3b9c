"""Removing old replays and logs. Results stay, and so does all of a final."""

from datetime import timedelta
from itertools import takewhile

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from nimmt_platform.models.matches import Kind, Match, StoredReplay, StoredReport
from nimmt_platform.site_options import site_options
from nimmt_platform.storage.base import utcnow

BATCH = 200


def prune_replays(session: Session) -> None:
    """Delete one small batch of old replays and logs, in the order their matches finished."""
    options = site_options(session)
    if options.replay_days is None:
        return
    oldest_kept = utcnow() - timedelta(days=options.replay_days)
    query = select(Match.id, Match.sequence, Match.kind, Match.finished_at)
    query = query.where(Match.sequence > options.pruned_through).order_by(Match.sequence)
    batch = session.execute(query.limit(BATCH)).all()
    old = list(takewhile(lambda match: match.finished_at < oldest_kept, batch))
    if not old:
        return
    ids = [match.id for match in old if match.kind is not Kind.FINAL]
    for table in (StoredReplay, StoredReport):
        session.execute(delete(table).where(table.match_id.in_(ids)))
    options.pruned_through = old[-1].sequence
