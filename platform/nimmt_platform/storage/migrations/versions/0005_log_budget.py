"""A report knows the size of its log, and a competition whether it awaits a rebuild."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column(
        "reports", sa.Column("log_bytes", sa.Integer(), nullable=False, server_default="0")
    )
    # A report with no log and no fault is far smaller.
    op.execute("UPDATE reports SET log_bytes = length(data) WHERE length(data) > 400")
    has_log = sa.text("log_bytes > 0")
    op.create_index(
        "ix_reports_with_logs",
        "reports",
        ["owner_id", "match_id", "log_bytes"],
        sqlite_where=has_log,
        postgresql_where=has_log,
    )
    op.add_column(
        "competitions",
        sa.Column("rebuild_due", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
