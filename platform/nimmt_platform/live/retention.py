"""Putting old tables away, and taking a deleted account's traces off the rest."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from nimmt_platform.models.accounts import DELETED_NAME
from nimmt_platform.models.live import LiveSeat, LiveTable
from nimmt_platform.storage.base import utcnow

KEPT_UNFINISHED = timedelta(days=7)
KEPT_FOR_GUESTS = timedelta(days=30)


def put_away_tables(session: Session) -> None:
    """Delete abandoned games and guests' old ones. A user's finished games are their record."""
    now = utcnow()
    has_user = LiveTable.seats.any(LiveSeat.user_id.is_not(None))
    abandoned = LiveTable.finished_at.is_(None) & (LiveTable.changed_at < now - KEPT_UNFINISHED)
    old = abandoned | ((LiveTable.finished_at < now - KEPT_FOR_GUESTS) & ~has_user)
    ids = session.scalars(select(LiveTable.id).where(old).limit(1000)).all()
    session.execute(delete(LiveSeat).where(LiveSeat.table_id.in_(ids)))
    session.execute(delete(LiveTable).where(LiveTable.id.in_(ids)))
    past_quotas = LiveTable.address.is_not(None) & (LiveTable.created_at < now - timedelta(days=1))
    session.execute(update(LiveTable).where(past_quotas).values(address=None))


def forget_player(session: Session, user_id: int) -> None:
    """Take a deleted account's name off its seats."""
    seats = update(LiveSeat).filter_by(user_id=user_id)
    session.execute(seats.values(user_id=None, name=DELETED_NAME))
    session.execute(update(LiveTable).filter_by(user_id=user_id).values(user_id=None, address=None))


def forget_faults(session: Session, version_ids: Sequence[int]) -> None:
    """Remove the tracebacks of a bot whose code is being deleted."""
    seats = update(LiveSeat).where(LiveSeat.version_id.in_(version_ids))
    session.execute(seats.values(fault_details=None))
