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
        "site_options",
        required("id", sa.Integer()),
        required("registration_open", sa.Boolean()),
        optional("replay_days", sa.Integer()),
        required("pruned_through", sa.Integer()),
        optional("address", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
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
        "finals",
        required("id", sa.Integer()),
        required("competition_id", sa.Integer()),
        required("stage", sa.String(20)),
        required("hidden", sa.Boolean()),
        optional("budget_hours", sa.Float()),
        optional("games_per_match", sa.Integer()),
        required("seed", sa.Integer()),
        required("schedule_version", sa.Integer()),
        required("tables", sa.Integer()),
        required("next_table", sa.Integer()),
        required("revision", sa.Integer()),
        required("ordered_at", sa.DateTime()),
        optional("started_at", sa.DateTime()),
        optional("finished_at", sa.DateTime()),
        optional("published_at", sa.DateTime()),
        sa.ForeignKeyConstraint(["competition_id"], ["competitions.id"]),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("competition_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "links",
        required("digest", sa.Text()),
        required("purpose", sa.String(20)),
        optional("user_id", sa.Integer()),
        required("expires_at", sa.DateTime()),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"]),
        sa.PrimaryKeyConstraint("digest"),
    )
    op.create_index(op.f("ix_links_user_id"), "links", ["user_id"], unique=False)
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
        required("first_game", sa.Integer()),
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
        "roster_entries",
        required("competition_id", sa.Integer()),
        required("user_id", sa.Integer()),
        required("full_name", sa.Text()),
        required("student_id", sa.Text()),
        required("email", sa.Text()),
        sa.ForeignKeyConstraint(["competition_id"], ["competitions.id"]),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"]),
        sa.PrimaryKeyConstraint("competition_id", "user_id"),
    )
    op.create_index(op.f("ix_roster_entries_user_id"), "roster_entries", ["user_id"], unique=False)
    op.create_table(
        "audit_log",
        required("id", sa.Integer()),
        required("at", sa.DateTime()),
        optional("admin_id", sa.Integer()),
        required("act", sa.Text()),
        required("detail", sa.Text()),
        optional("competition_id", sa.Integer()),
        optional("user_id", sa.Integer()),
        optional("bot_id", sa.Integer()),
        optional("match_id", sa.Integer()),
        sa.ForeignKeyConstraint(["admin_id"], ["users.id"]),
        sa.ForeignKeyConstraint(["bot_id"], ["bots.id"]),
        sa.ForeignKeyConstraint(["competition_id"], ["competitions.id"]),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"]),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"]),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "final_parts",
        required("match_id", sa.Integer()),
        required("final_id", sa.Integer()),
        required("table_number", sa.Integer()),
        required("open", sa.Boolean()),
        required("setbacks", sa.Integer()),
        sa.ForeignKeyConstraint(["final_id"], ["finals.id"]),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"]),
        sa.PrimaryKeyConstraint("match_id"),
    )
    op.create_index(
        op.f("ix_final_parts_final_id_open"), "final_parts", ["final_id", "open"], unique=False
    )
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
        required("slept_seconds", sa.Float()),
        required("decisions", sa.BigInteger()),
        optional("tally", sa.JSON(none_as_null=True)),
        required("faults_since_clean_match", sa.Integer()),
        sa.ForeignKeyConstraint(["bot_id"], ["bots.id"]),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("bot_id", "number"),
    )
    op.create_index(op.f("ix_versions_status"), "versions", ["status"], unique=False)
    op.create_table(
        "final_entries",
        required("final_id", sa.Integer()),
        required("number", sa.Integer()),
        required("version_id", sa.Integer()),
        optional("position", sa.Integer()),
        optional("standing", sa.JSON(none_as_null=True)),
        optional("against", sa.JSON(none_as_null=True)),
        sa.ForeignKeyConstraint(["final_id"], ["finals.id"]),
        sa.ForeignKeyConstraint(["version_id"], ["versions.id"]),
        sa.PrimaryKeyConstraint("final_id", "number"),
    )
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
        required("slept_seconds", sa.Float()),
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
