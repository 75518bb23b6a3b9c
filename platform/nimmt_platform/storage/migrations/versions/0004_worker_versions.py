"""A worker reports the versions of Python and of the packages that its bots run with."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("workers", sa.Column("versions", sa.JSON(none_as_null=True), nullable=True))
