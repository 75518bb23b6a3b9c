"""Users, their API tokens and one-time links, and the owners of bots."""

import secrets
from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from nimmt_platform.storage.base import Base, utcnow

HOUSE_NAME = "house"
DELETED_NAME = "deleted"


def new_session_key() -> str:
    return secrets.token_urlsafe(24)


class User(Base):
    """An account. A deleted one keeps its row, without a name, so that its results stay."""

    __tablename__ = "users"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    name_key: Mapped[str | None] = mapped_column(unique=True)
    password_hash: Mapped[str | None]
    # Cookies hold this and not the id, so that changing it signs out every browser.
    session_key: Mapped[str] = mapped_column(unique=True, default=new_session_key)
    admin: Mapped[bool] = mapped_column(default=False)
    disabled: Mapped[bool] = mapped_column(default=False)
    created_at: Mapped[datetime] = mapped_column(default=utcnow)
    deleted_at: Mapped[datetime | None]

    owners: Mapped[list["Owner"]] = relationship(viewonly=True)

    def acts_for(self, owner_id: int | None) -> bool:
        """Whether this owner's bots are the user's own. Every check of ownership asks this."""
        return any(owner.id == owner_id for owner in self.owners)


class Owner(Base):
    """Who holds bots, quotas and logs in one competition."""

    __tablename__ = "owners"
    __table_args__ = (UniqueConstraint("user_id", "competition_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    competition_id: Mapped[int] = mapped_column(ForeignKey("competitions.id"))
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id"))

    user: Mapped[User] = relationship(lazy="joined")

    @property
    def name(self) -> str:
        return self.user.name

    @property
    def disabled(self) -> bool:
        return self.user.disabled

    @property
    def deleted(self) -> bool:
        return self.user.deleted_at is not None


class ApiToken(Base):
    __tablename__ = "api_tokens"
    # A revoked token's id is never given to another.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id"), index=True)
    label: Mapped[str]
    digest: Mapped[str] = mapped_column(unique=True)
    created_at: Mapped[datetime] = mapped_column(default=utcnow)

    user: Mapped[User] = relationship(lazy="joined", innerjoin=True)


class Purpose(StrEnum):
    ADMIN = "admin"
    PASSWORD = "password"


class Link(Base):
    """A one-time link. Only its secret's digest is stored."""

    __tablename__ = "links"

    digest: Mapped[str] = mapped_column(primary_key=True)
    purpose: Mapped[Purpose]
    user_id: Mapped[int | None] = mapped_column(ForeignKey("users.id"), index=True)
    expires_at: Mapped[datetime]

    user: Mapped[User | None] = relationship()
