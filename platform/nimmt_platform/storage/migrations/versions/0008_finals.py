"""A competition can have several finals, which can be played in rounds and amended."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    # SQLite copies the table, and would forget the ids of finals that were cancelled.
    sqlite = op.get_bind().dialect.name == "sqlite"
    last_id = "SELECT seq FROM sqlite_sequence WHERE name = 'finals'"
    remembered = op.get_bind().scalar(sa.text(last_id)) if sqlite else None
    with op.batch_alter_table("finals", table_kwargs={"sqlite_autoincrement": True}) as finals:
        finals.alter_column("revision", new_column_name="results_epoch")
        finals.add_column(sa.Column("name", sa.Text(), nullable=False, server_default="final"))
        finals.add_column(sa.Column("kind", sa.String(20), nullable=False, server_default="final"))
        finals.add_column(sa.Column("freeze_at", sa.DateTime()))
        finals.add_column(_flag("waits_for_extensions", sa.true()))
        finals.add_column(sa.Column("awaited_users", sa.JSON()))
        finals.add_column(_flag("shown_early", sa.false()))
        finals.add_column(sa.Column("top", sa.Integer()))
        finals.add_column(sa.Column("cuts", sa.JSON()))
        finals.add_column(_count("opening_tables"))
        finals.add_column(_count("round_end"))
        finals.add_column(sa.Column("round_tables", sa.JSON()))
        finals.drop_constraint("uq_finals_competition_id", type_="unique")
        finals.create_unique_constraint("uq_finals_competition_id_name", ["competition_id", "name"])
    if remembered:
        op.execute("DELETE FROM sqlite_sequence WHERE name = 'finals'")
        op.execute(f"INSERT INTO sqlite_sequence VALUES ('finals', {int(remembered)})")
    op.execute("UPDATE finals SET opening_tables = tables, round_end = tables")

    op.add_column("final_entries", sa.Column("late_reason", sa.Text()))
    op.add_column("final_entries", _count("tables_left"))
    op.add_column("final_parts", sa.Column("late_entry", sa.Integer()))
    op.add_column("matches", sa.Column("setup_seconds", sa.Float()))
    op.create_table(
        "final_changes",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("final_id", sa.Integer(), sa.ForeignKey("finals.id"), nullable=False, index=True),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("act", sa.String(20), nullable=False),
        sa.Column("version_id", sa.Integer(), sa.ForeignKey("versions.id"), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("made_at", sa.DateTime(), nullable=False),
    )


def _flag(name: str, default: sa.ColumnElement[bool]) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=default)


def _count(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer(), nullable=False, server_default="0")
