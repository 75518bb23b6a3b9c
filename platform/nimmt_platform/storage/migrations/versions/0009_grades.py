"""A competition's rule for points, and overrides for single students."""

from functools import partial

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

required = partial(sa.Column, nullable=False)


def upgrade() -> None:
    op.create_table(
        "grading_rules",
        required(
            "competition_id", sa.Integer(), sa.ForeignKey("competitions.id"), primary_key=True
        ),
        required("entry", sa.Float()),
        required("beats", sa.JSON(none_as_null=True)),
        required("by_place", sa.Float()),
        required("places", sa.JSON(none_as_null=True)),
        required("late_per_day", sa.Float()),
        sa.Column("most", sa.Float()),
        required("column", sa.Text()),
    )
    op.create_table(
        "grade_overrides",
        required(
            "competition_id", sa.Integer(), sa.ForeignKey("competitions.id"), primary_key=True
        ),
        required("user_id", sa.Integer(), sa.ForeignKey("users.id"), primary_key=True),
        sa.Column("points", sa.Float()),
        required("excused", sa.Boolean()),
        required("reason", sa.Text()),
        required("at", sa.DateTime()),
    )
