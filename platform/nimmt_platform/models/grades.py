"""How a competition is graded, and the exceptions that staff make."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from nimmt_platform.storage.base import Base, utcnow


class GradingRule(Base):
    """What earns points. `organising.grading` works them out."""

    __tablename__ = "grading_rules"

    competition_id: Mapped[int] = mapped_column(ForeignKey("competitions.id"), primary_key=True)
    entry: Mapped[float]
    # {name of a house or reference bot: points}
    beats: Mapped[dict[str, Any]]
    by_place: Mapped[float]
    # {the last place of a band, as text: points}
    places: Mapped[dict[str, Any]]
    late_per_day: Mapped[float]
    most: Mapped[float | None]
    # The assignment's heading in the course system.
    column: Mapped[str]


class GradeOverride(Base):
    """One student's points set by hand, or their lateness excused. The student sees the reason."""

    __tablename__ = "grade_overrides"

    competition_id: Mapped[int] = mapped_column(ForeignKey("competitions.id"), primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id"), primary_key=True)
    points: Mapped[float | None]
    excused: Mapped[bool]
    reason: Mapped[str]
    at: Mapped[datetime] = mapped_column(default=utcnow)
