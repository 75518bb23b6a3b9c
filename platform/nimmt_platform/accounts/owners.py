"""Finding the owner that a user's uploads belong to."""

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from nimmt_platform.models.accounts import Owner


def owner_ids(user_id: int) -> Select[tuple[int]]:
    """A query for the owners that the user acts for, in all competitions."""
    return select(Owner.id).filter_by(user_id=user_id)


def owner_for(session: Session, competition_id: int, user_id: int) -> Owner:
    """The user's owner in a competition, which is made at its first use."""
    key = {"competition_id": competition_id, "user_id": user_id}
    session.add(owner := session.scalar(select(Owner).filter_by(**key)) or Owner(**key))
    session.flush()
    return owner
