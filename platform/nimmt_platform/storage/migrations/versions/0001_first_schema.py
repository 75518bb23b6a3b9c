"""The first schema. Constraints are named by the convention in storage/base.py."""

from functools import partial

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

required = partial(sa.Column, nullable=False)
optional = partial(sa.Column, nullable=True)


def upgrade() -> None:
    op.create_table(
        "competitions",
        required("id", sa.Integer()),
        required("slug", sa.Text()),
        required("name", sa.Text()),
        required("created_at", sa.DateTime()),
        required("variant", sa.Text()),
        required("players", sa.Integer()),
        required("target", sa.Integer()),
        optional("deals", sa.Integer()),
        required("cpu_seconds", sa.Float()),
        required("memory_mb", sa.Integer()),
        required("games_per_match", sa.Integer()),
        required("quota_games", sa.Integer()),
        required("bots_per_user", sa.Integer()),
        required("uploads_per_day", sa.Integer()),
        optional("opens_at", sa.DateTime()),
        optional("deadline", sa.DateTime()),
        optional("join_code", sa.Text()),
        required("paused", sa.Boolean()),
        required("changes", sa.Integer()),
        required("rated_changes", sa.Integer()),
        required("results_epoch", sa.Integer()),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("join_code"),
        sa.UniqueConstraint("slug"),
    )
    op.create_table(
        "counters",
        required("name", sa.Text()),
        required("value", sa.BigInteger()),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "users",
        required("id", sa.Integer()),
        required("name", sa.Text()),
        optional("name_key", sa.Text()),
        optional("password_hash", sa.Text()),
        required("session_key", sa.Text()),
        required("admin", sa.Boolean()),
        required("disabled", sa.Boolean()),
        required("created_at", sa.DateTime()),
        optional("deleted_at", sa.DateTime()),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("name_key"),
        sa.UniqueConstraint("session_key"),
    )
    op.create_table(
        "workers",
        required("name", sa.Text()),
        required("lane", sa.String(20)),
        optional("sandbox", sa.Text()),
        optional("problem", sa.Text()),
        required("packages", sa.JSON(none_as_null=True)),
        required("alive_until", sa.DateTime()),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "api_tokens",
        required("id", sa.Integer()),
        required("user_id", sa.Integer()),
        required("label", sa.Text()),
        required("digest", sa.Text()),
        required("created_at", sa.DateTime()),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"]),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("digest"),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_api_tokens_user_id"), "api_tokens", ["user_id"], unique=False)
    op.create_table(
        "bots",
        required("id", sa.Integer()),
        required("competition_id", sa.Integer()),
        optional("owner_id", sa.Integer()),
        required("name", sa.Text()),
        required("name_key", sa.Text()),
        required("retired", sa.Boolean()),
        required("disabled", sa.Boolean()),
        required("created_at", sa.DateTime()),
        sa.ForeignKeyConstraint(["competition_id"], ["competitions.id"]),
        sa.ForeignKeyConstraint(["owner_id"], ["users.id"]),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("competition_id", "owner_id", "name_key"),
    )
    op.create_index(op.f("ix_bots_owner_id"), "bots", ["owner_id"], unique=False)
    op.create_table(
        "matches",
        required("id", sa.Integer()),
        required("competition_id", sa.Integer()),
        required("kind", sa.String(20)),
        required("state", sa.String(20)),
        optional("reason", sa.Text()),
        optional("challenger_id", sa.Integer()),
        required("hidden", sa.Boolean()),
        required("planned_games", sa.Integer()),
        required("created_at", sa.DateTime()),
        optional("sequence", sa.Integer()),
        optional("finished_at", sa.DateTime()),
        required("games", sa.Integer()),
        required("seconds", sa.Float()),
        optional("stopped_by", sa.Integer()),
        optional("outcome", sa.JSON(none_as_null=True)),
        sa.ForeignKeyConstraint(["challenger_id"], ["users.id"]),
        sa.ForeignKeyConstraint(["competition_id"], ["competitions.id"]),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("sequence"),
    )
    op.create_index(op.f("ix_matches_challenger_id"), "matches", ["challenger_id"], unique=False)
    op.create_index(
        op.f("ix_matches_competition_id_sequence"),
        "matches",
        ["competition_id", "sequence"],
        unique=False,
    )
    op.create_index(
        op.f("ix_matches_state_competition_id"),
        "matches",
        ["state", "competition_id"],
        unique=False,
    )
    op.create_table(
        "members",
        required("competition_id", sa.Integer()),
        required("user_id", sa.Integer()),
        optional("deadline", sa.DateTime()),
        sa.ForeignKeyConstraint(["competition_id"], ["competitions.id"]),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"]),
        sa.PrimaryKeyConstraint("competition_id", "user_id"),
    )
    op.create_index(op.f("ix_members_user_id"), "members", ["user_id"], unique=False)
    op.create_table(
        "replays",
        required("match_id", sa.Integer()),
        required("data", sa.LargeBinary()),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"]),
        sa.PrimaryKeyConstraint("match_id"),
    )
    op.create_table(
        "reports",
        required("match_id", sa.Integer()),
        required("position", sa.Integer()),
        required("owner_id", sa.Integer()),
        required("data", sa.LargeBinary()),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"]),
        sa.ForeignKeyConstraint(["owner_id"], ["users.id"]),
        sa.PrimaryKeyConstraint("match_id", "position"),
    )
    op.create_index(op.f("ix_reports_owner_id"), "reports", ["owner_id"], unique=False)
    op.create_table(
        "versions",
        required("id", sa.Integer()),
        required("bot_id", sa.Integer()),
        required("number", sa.Integer()),
        required("digest", sa.Text()),
        optional("class_name", sa.Text()),
        required("status", sa.String(20)),
        optional("reason", sa.Text()),
        optional("verdict", sa.JSON(none_as_null=True)),
        required("created_at", sa.DateTime()),
        required("submitted_at", sa.DateTime()),
        required("games", sa.Integer()),
        required("cpu_seconds", sa.Float()),
        required("decisions", sa.BigInteger()),
        optional("tally", sa.JSON(none_as_null=True)),
        required("faults_since_clean_match", sa.Integer()),
        sa.ForeignKeyConstraint(["bot_id"], ["bots.id"]),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("bot_id", "number"),
    )
    op.create_index(op.f("ix_versions_status"), "versions", ["status"], unique=False)
    op.create_table(
        "head_to_head",
        required("version_id", sa.Integer()),
        required("rival_id", sa.Integer()),
        required("games", sa.Integer()),
        required("points", sa.Float()),
        sa.ForeignKeyConstraint(["rival_id"], ["versions.id"]),
        sa.ForeignKeyConstraint(["version_id"], ["versions.id"]),
        sa.PrimaryKeyConstraint("version_id", "rival_id"),
    )
    op.create_table(
        "jobs",
        required("id", sa.Integer()),
        required("lane", sa.String(20)),
        optional("match_id", sa.Integer()),
        optional("version_id", sa.Integer()),
        required("needs_sandbox", sa.Boolean()),
        required("created_at", sa.DateTime()),
        optional("published_at", sa.DateTime()),
        required("attempts", sa.Integer()),
        optional("last_error", sa.Text()),
        optional("not_before", sa.DateTime()),
        optional("lease", sa.Text()),
        optional("lease_ends_at", sa.DateTime()),
        optional("started_at", sa.DateTime()),
        optional("worker", sa.Text()),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"]),
        sa.ForeignKeyConstraint(["version_id"], ["versions.id"]),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("match_id"),
        sa.UniqueConstraint("version_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "rating_points",
        required("version_id", sa.Integer()),
        required("games", sa.Integer()),
        required("elo", sa.Float()),
        required("low", sa.Float()),
        required("high", sa.Float()),
        required("at", sa.DateTime()),
        sa.ForeignKeyConstraint(["version_id"], ["versions.id"]),
        sa.PrimaryKeyConstraint("version_id", "games"),
    )
    op.create_table(
        "ratings",
        required("version_id", sa.Integer()),
        required("elo", sa.Float()),
        required("low", sa.Float()),
        required("high", sa.Float()),
        required("games", sa.Integer()),
        required("clear_of_next", sa.Boolean()),
        required("milestones", sa.JSON(none_as_null=True)),
        sa.ForeignKeyConstraint(["version_id"], ["versions.id"]),
        sa.PrimaryKeyConstraint("version_id"),
    )
    op.create_table(
        "seats",
        required("match_id", sa.Integer()),
        required("position", sa.Integer()),
        required("version_id", sa.Integer()),
        required("bot_id", sa.Integer()),
        optional("sequence", sa.Integer()),
        optional("tally", sa.JSON(none_as_null=True)),
        required("cpu_seconds", sa.Float()),
        required("decisions", sa.Integer()),
        optional("faults", sa.JSON(none_as_null=True)),
        optional("worst_game", sa.Integer()),
        optional("worst_loss", sa.Integer()),
        sa.ForeignKeyConstraint(["bot_id"], ["bots.id"]),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"]),
        sa.ForeignKeyConstraint(["version_id"], ["versions.id"]),
        sa.PrimaryKeyConstraint("match_id", "position"),
    )
    op.create_index(op.f("ix_seats_bot_id_sequence"), "seats", ["bot_id", "sequence"], unique=False)
    op.create_index(
        op.f("ix_seats_version_id_worst_loss"), "seats", ["version_id", "worst_loss"], unique=False
    )
    op.create_index(
        "ix_seats_with_faults",
        "seats",
        ["bot_id", "sequence"],
        unique=False,
        sqlite_where=sa.text("faults IS NOT NULL"),
        postgresql_where=sa.text("faults IS NOT NULL"),
    )
    op.create_table(
        "sources",
        required("version_id", sa.Integer()),
        required("archive", sa.LargeBinary()),
        sa.ForeignKeyConstraint(["version_id"], ["versions.id"]),
        sa.PrimaryKeyConstraint("version_id"),
    )
    op.create_table(
        "submissions",
        required("id", sa.Integer()),
        required("user_id", sa.Integer()),
        required("competition_id", sa.Integer()),
        required("version_id", sa.Integer()),
        required("received_at", sa.DateTime()),
        sa.ForeignKeyConstraint(["competition_id"], ["competitions.id"]),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"]),
        sa.ForeignKeyConstraint(["version_id"], ["versions.id"]),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        op.f("ix_submissions_user_id_competition_id_received_at"),
        "submissions",
        ["user_id", "competition_id", "received_at"],
        unique=False,
    )
