"""A ladder's ratings, their history, and the records between rivals."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from nimmt_platform.storage.base import Base, utcnow


class Rating(Base):
    """A version's place in the latest fit that it was active for."""

    __tablename__ = "ratings"

    version_id: Mapped[int] = mapped_column(ForeignKey("versions.id"), primary_key=True)
    elo: Mapped[float]
    low: Mapped[float]
    high: Mapped[float]
    games: Mapped[int]
    # Whether it is ahead of the next ranked version with 95% confidence.
    clear_of_next: Mapped[bool]
    # [games, elo] at its last two history points, which give the trend.
    milestones: Mapped[list[Any]]

    @property
    def trend(self) -> float:
        return float(self.elo - self.milestones[0][1])


class RatingPoint(Base):
    """A point of a version's rating history."""

    __tablename__ = "rating_points"

    version_id: Mapped[int] = mapped_column(ForeignKey("versions.id"), primary_key=True)
    games: Mapped[int] = mapped_column(primary_key=True)
    elo: Mapped[float]
    low: Mapped[float]
    high: Mapped[float]
    at: Mapped[datetime] = mapped_column(default=utcnow)


class HeadToHead(Base):
    """A version's rated games against one rival. A tie is half a point."""

    __tablename__ = "head_to_head"

    version_id: Mapped[int] = mapped_column(ForeignKey("versions.id"), primary_key=True)
    rival_id: Mapped[int] = mapped_column(ForeignKey("versions.id"), primary_key=True)
    games: Mapped[int]
    points: Mapped[float]
