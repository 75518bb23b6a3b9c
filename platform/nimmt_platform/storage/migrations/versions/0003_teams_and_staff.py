"""An owner can be a team, and a competition can have staff of its own."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    with op.batch_alter_table("owners") as owners:
        owners.alter_column("user_id", existing_type=sa.Integer(), nullable=True)
        for name in ("alias", "alias_key", "invitation"):
            owners.add_column(sa.Column(name, sa.Text()))
        owners.create_unique_constraint("uq_owners_invitation", ["invitation"])
        owners.create_unique_constraint(
            "uq_owners_competition_id_alias_key", ["competition_id", "alias_key"]
        )
    with op.batch_alter_table("users") as users:
        users.add_column(sa.Column("made_for", sa.Integer()))
        users.create_foreign_key("fk_users_made_for", "competitions", ["made_for"], ["id"])
    op.add_column(
        "competitions", sa.Column("team_size", sa.Integer(), nullable=False, server_default="1")
    )
    op.create_table(
        "team_members",
        *_user_in_competition(),
        sa.Column("owner_id", sa.Integer(), sa.ForeignKey("owners.id"), nullable=False, index=True),
    )
    op.create_table(
        "staff", *_user_in_competition(), sa.Column("role", sa.String(20), nullable=False)
    )


def _user_in_competition() -> list[sa.Column[int]]:
    return [
        sa.Column(f"{one}_id", sa.Integer(), sa.ForeignKey(f"{one}s.id"), primary_key=True)
        for one in ("user", "competition")
    ]
