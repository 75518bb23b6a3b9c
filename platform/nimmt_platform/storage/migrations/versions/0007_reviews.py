"""Matches can be reviewed."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("match_id", sa.Integer(), sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("requester_id", sa.Integer(), sa.ForeignKey("users.id"), index=True),
        sa.Column("requested_at", sa.DateTime(), nullable=False),
        sa.Column("job_id", sa.Integer(), index=True),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("moves", sa.LargeBinary()),
    )
    op.create_table(
        "seat_reviews",
        sa.Column("match_id", sa.Integer(), sa.ForeignKey("reviews.match_id"), primary_key=True),
        sa.Column("position", sa.Integer(), primary_key=True),
        sa.Column(
            "version_id", sa.Integer(), sa.ForeignKey("versions.id"), nullable=False, index=True
        ),
        sa.Column("summary", sa.JSON(), nullable=False),
    )
