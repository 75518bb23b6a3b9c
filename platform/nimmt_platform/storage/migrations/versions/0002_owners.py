"""Bots and logs belong to an owner in their competition, and no longer straight to a user."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "owners",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("competition_id", sa.Integer(), sa.ForeignKey("competitions.id"), nullable=False),
        sa.Column("user_id", sa.Integer(), sa.ForeignKey("users.id"), nullable=False),
        sa.UniqueConstraint("user_id", "competition_id"),
    )
    op.execute(
        "INSERT INTO owners (competition_id, user_id) SELECT DISTINCT competition_id, owner_id "
        "FROM bots WHERE owner_id IS NOT NULL ORDER BY owner_id, competition_id"
    )
    unique = "uq_bots_competition_id_owner_id_name_key"
    with op.batch_alter_table("bots") as bots:
        # Halfway through the update, a new id may equal an old one.
        bots.drop_constraint(unique, type_="unique")
        bots.drop_constraint("fk_bots_owner_id", type_="foreignkey")
    op.execute(
        "UPDATE bots SET owner_id = (SELECT id FROM owners "
        "WHERE user_id = bots.owner_id AND competition_id = bots.competition_id)"
    )
    with op.batch_alter_table("bots") as bots:
        bots.create_unique_constraint(unique, ["competition_id", "owner_id", "name_key"])
        bots.create_foreign_key("fk_bots_owner_id", "owners", ["owner_id"], ["id"])
    with op.batch_alter_table("reports") as reports:
        reports.drop_constraint("fk_reports_owner_id", type_="foreignkey")
    op.execute(
        "UPDATE reports SET owner_id = (SELECT bots.owner_id FROM seats JOIN bots ON id = bot_id "
        "WHERE match_id = reports.match_id AND position = reports.position)"
    )
    with op.batch_alter_table("reports") as reports:
        reports.create_foreign_key("fk_reports_owner_id", "owners", ["owner_id"], ["id"])
    op.drop_index("ix_submissions_user_id_competition_id_received_at", "submissions")
    op.create_index(None, "submissions", ["version_id", "received_at"])
