"""Live tables, and a competition's switch for them."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column(
        "competitions",
        sa.Column("live_play", sa.Boolean(), nullable=False, server_default=sa.true()),
    )
    op.create_table(
        "live_tables",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("rules", sa.JSON(), nullable=False),
        sa.Column("seed", sa.Text(), nullable=False),
        sa.Column("moves", sa.JSON(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("turn_seconds", sa.Integer()),
        sa.Column("turn_ends_at", sa.DateTime()),
        sa.Column("started", sa.Boolean(), nullable=False),
        sa.Column("rematch_id", sa.Text()),
        sa.Column("user_id", sa.Integer(), sa.ForeignKey("users.id"), index=True),
        sa.Column("address", sa.Text(), index=True),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("changed_at", sa.DateTime(), nullable=False),
        sa.Column("finished_at", sa.DateTime()),
        sa.Column("sandboxed", sa.Integer(), nullable=False),
        sa.Column("bots_due_at", sa.DateTime(), index=True),
        sa.Column("worker", sa.Text(), index=True),
        sa.Column("lease_ends_at", sa.DateTime()),
    )
    op.create_table(
        "live_seats",
        sa.Column("table_id", sa.Text(), sa.ForeignKey("live_tables.id"), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("away", sa.Boolean(), nullable=False),
        sa.Column("rank", sa.Integer()),
        sa.Column("name", sa.Text()),
        sa.Column("user_id", sa.Integer(), sa.ForeignKey("users.id"), index=True),
        sa.Column("version_id", sa.Integer(), sa.ForeignKey("versions.id")),
        sa.Column("house", sa.Text()),
        sa.Column("fault", sa.JSON()),
        sa.Column("fault_details", sa.Text()),
    )
