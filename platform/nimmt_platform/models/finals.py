"""Finals, their frozen entries and their tables."""

import secrets
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column, relationship

from nimmt_platform.models.bots import Version
from nimmt_platform.models.competitions import Competition
from nimmt_platform.models.matches import Match
from nimmt_platform.storage.base import LARGEST_ID, Base, utcnow
from nimmt_runner.schedules import SCHEDULE_VERSION


class Stage(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    FINISHED = "finished"
    # Its hidden matches are being listed, a batch at a time.
    PUBLISHING = "publishing"
    PUBLISHED = "published"


class Final(Base):
    """A competition's final, of which it has at most one. Cancelling it removes the row."""

    __tablename__ = "finals"
    # Standings worked out for a cancelled final must never find another under its id.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    competition_id: Mapped[int] = mapped_column(ForeignKey("competitions.id"), unique=True)
    stage: Mapped[Stage] = mapped_column(default=Stage.WAITING)
    hidden: Mapped[bool]
    # With a budget, the games at a table are set when the entries freeze.
    budget_hours: Mapped[float | None]
    games_per_match: Mapped[int | None]

    # These and the entries give the schedule. The seed shuffles the field, and deals no card.
    seed: Mapped[int] = mapped_column(default=lambda: secrets.randbelow(LARGEST_ID))
    schedule_version: Mapped[int] = mapped_column(default=SCHEDULE_VERSION)
    tables: Mapped[int] = mapped_column(default=0)
    next_table: Mapped[int] = mapped_column(default=0)
    # Raised when a result is taken back, which voids standings that are being worked out.
    revision: Mapped[int] = mapped_column(default=0)

    ordered_at: Mapped[datetime] = mapped_column(default=utcnow)
    started_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]
    published_at: Mapped[datetime | None]

    competition: Mapped[Competition] = relationship()

    @property
    def begun(self) -> bool:
        return self.stage is not Stage.WAITING

    @property
    def sealed(self) -> bool:
        """Whether it is published or being published, after which nothing about it can change."""
        return self.stage in (Stage.PUBLISHING, Stage.PUBLISHED)


class Entry(Base):
    """A frozen version, and its row of the standings. Names are looked up, never copied."""

    __tablename__ = "final_entries"

    final_id: Mapped[int] = mapped_column(ForeignKey("finals.id"), primary_key=True)
    # Its index in the schedule's tables.
    number: Mapped[int] = mapped_column(primary_key=True)
    version_id: Mapped[int] = mapped_column(ForeignKey("versions.id"))

    # All null until it has played. `position` counts the rows from 1.
    position: Mapped[int | None]
    standing: Mapped[dict[str, Any] | None] = mapped_column(deferred=True)
    # By position, [games, points] against each row, or null where they have not met.
    against: Mapped[list[Any] | None] = mapped_column(deferred=True)

    version: Mapped[Version] = relationship(lazy="joined", innerjoin=True)


class TablePart(Base):
    """A match's place in the round robin. A table that is cut short or replayed has several.

    A part is open until its games are played, or another part has taken them over.
    """

    __tablename__ = "final_parts"
    __table_args__ = (Index(None, "final_id", "open"),)

    match_id: Mapped[int] = mapped_column(ForeignKey("matches.id"), primary_key=True)
    final_id: Mapped[int] = mapped_column(ForeignKey("finals.id"))
    table_number: Mapped[int]
    open: Mapped[bool] = mapped_column(default=True)
    # How often its games were given up before.
    setbacks: Mapped[int] = mapped_column(default=0)

    match: Mapped[Match] = relationship(lazy="joined", innerjoin=True)
