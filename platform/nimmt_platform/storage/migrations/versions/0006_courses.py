"""Rosters keep whole rows, and a competition can have an assignment and reference bots."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    columns: dict[str, list[sa.Column[Any]]] = {
        "roster_entries": [
            *(_text(name) for name in ("login", "section", "group_name")),
            sa.Column("ids", sa.JSON(), nullable=False, server_default="{}"),
            sa.Column("cells", sa.JSON(), nullable=False, server_default="{}"),
        ],
        "competitions": [
            sa.Column("roster_system", sa.Text()),
            sa.Column("roster_headings", sa.JSON()),
            sa.Column("released_at", sa.DateTime()),
            _text("assignment"),
            _flag("pseudonyms", False),
            _flag("house_imports", True),
        ],
        "bots": [_flag("reference", False), _flag("erased", False)],
    }
    for table, added in columns.items():
        for column in added:
            op.add_column(table, column)
    op.execute(
        "UPDATE bots SET erased = TRUE WHERE owner_id IN (SELECT owners.id FROM owners "
        "JOIN users ON users.id = user_id WHERE deleted_at IS NOT NULL)"
    )
    op.create_table(
        "announcements",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column(
            "competition_id",
            sa.Integer(),
            sa.ForeignKey("competitions.id"),
            nullable=False,
            index=True,
        ),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("posted_at", sa.DateTime(), nullable=False),
    )


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text(), nullable=False, server_default="")


def _flag(name: str, default: bool) -> sa.Column[bool]:
    value = sa.true() if default else sa.false()
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=value)
