from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from nimmt_platform.storage.base import Base


class RosterEntry(Base):
    """Who an account is, as the organiser's list has it. Only admins see this."""

    __tablename__ = "roster_entries"

    competition_id: Mapped[int] = mapped_column(ForeignKey("competitions.id"), primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id"), primary_key=True, index=True)
    full_name: Mapped[str]
    student_id: Mapped[str]
    email: Mapped[str]
