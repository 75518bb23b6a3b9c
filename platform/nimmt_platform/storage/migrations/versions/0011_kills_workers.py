"""A version can be paused for killing its workers."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column(
        "versions",
        sa.Column("kills_workers", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
